package fourinarow.play.course;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * What Red must remember to beat perfect play: an answer to every best defence, until a plain proof takes over. Its
 * file has a position a line, the likeliest first, as {@code 44 4} or {@code 4444 plan}.
 */
public final class Repertoire {
    public static final String RESOURCE = "/fourinarow/play/course/repertoire.txt";
    public static final String PLAN = "plan";

    /** The column of Red's first disc. */
    public static final int MIDDLE = 3;

    /** A position with Red to move, by its likeliest moves. With no column, remembering ends here. */
    public record Entry(String moves, Optional<Move> column) {
        /** Its name in saves. */
        public String id() {
            return "red-" + moves;
        }

        public Replay game() {
            return Replay.of(moves);
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    /** Filled for one number of discs at a time, when that is first wanted: replaying every line would hold up a screen. */
    private final Map<Integer, Map<Board, Entry>> byDiscs = new HashMap<>();

    public Repertoire(String file) {
        StringTokenizer lines = new StringTokenizer(file, "\r\n");
        while (lines.hasMoreTokens()) {
            String line = lines.nextToken();
            String answer = line.substring(line.indexOf(' ') + 1);
            entries.add(new Entry(
                    line.substring(0, line.indexOf(' ')),
                    answer.equals(PLAN) ? Optional.empty() : Optional.of(Move.drop(Integer.parseInt(answer) - 1))));
        }
    }

    /** Those with a move to remember, the likeliest first. */
    public List<Entry> moves() {
        return entries.stream().filter(entry -> entry.column.isPresent()).toList();
    }

    /** The entry for a position or its mirror image. */
    public Optional<Entry> find(Board position) {
        Map<Board, Entry> byPosition = byDiscs.computeIfAbsent(position.discCount(), this::positionsWith);
        return Optional.ofNullable(byPosition.get(position))
                .or(() -> Optional.ofNullable(byPosition.get(position.mirror())));
    }

    public Optional<Move> move(Board position) {
        return find(position)
                .flatMap(entry -> entry.column.map(
                        column -> entry.game().board().equals(position) ? column : column.mirror(Rules.CLASSIC)));
    }

    /** The game after Red's move and each best defence. */
    List<Replay> continuations(Replay game) {
        List<Replay> games = new ArrayList<>();
        move(game.board())
                .map(game::play)
                .ifPresent(moved -> moved.board().legalMoves().forEach(reply -> games.add(moved.play(reply))));
        games.removeIf(next -> find(next.board()).isEmpty());
        return games;
    }

    private Map<Board, Entry> positionsWith(int discs) {
        Map<Board, Entry> positions = new HashMap<>();
        for (Entry entry : entries) {
            if (entry.moves.length() == discs) {
                positions.put(entry.game().board(), entry);
            }
        }
        return positions;
    }
}
