package fourinarow.play.course;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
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

    /** A position with Red to move, by its likeliest moves. With no column, remembering ends here. */
    public record Entry(String moves, Optional<Column> column) {
        /** Its name in saves. */
        public String id() {
            return "red-" + moves;
        }

        public Game game() {
            return Game.of(moves);
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    /** Filled for one number of discs at a time, when that is first wanted: replaying every line would hold up a screen. */
    private final Map<Integer, Map<Position, Entry>> byDiscs = new HashMap<>();

    public Repertoire(String file) {
        StringTokenizer lines = new StringTokenizer(file, "\r\n");
        while (lines.hasMoreTokens()) {
            String line = lines.nextToken();
            String answer = line.substring(line.indexOf(' ') + 1);
            entries.add(new Entry(
                    line.substring(0, line.indexOf(' ')),
                    answer.equals(PLAN) ? Optional.empty() : Optional.of(Column.of(Integer.parseInt(answer)))));
        }
    }

    /** Those with a move to remember, the likeliest first. */
    public List<Entry> moves() {
        return entries.stream().filter(entry -> entry.column.isPresent()).toList();
    }

    /** The entry for a position or its mirror image. */
    public Optional<Entry> find(Position position) {
        Map<Position, Entry> byPosition = byDiscs.computeIfAbsent(position.discCount(), this::positionsWith);
        return Optional.ofNullable(byPosition.get(position))
                .or(() -> Optional.ofNullable(byPosition.get(position.mirror())));
    }

    public Optional<Column> move(Position position) {
        return find(position)
                .flatMap(entry -> entry.column.map(
                        column -> entry.game().position().equals(position) ? column : column.mirror()));
    }

    /** The game after Red's move and each best defence. */
    List<Game> continuations(Game game) {
        List<Game> games = new ArrayList<>();
        move(game.position())
                .map(game::play)
                .ifPresent(moved -> moved.position().legalMoves().forEach(reply -> games.add(moved.play(reply))));
        games.removeIf(next -> find(next.position()).isEmpty());
        return games;
    }

    private Map<Position, Entry> positionsWith(int discs) {
        Map<Position, Entry> positions = new HashMap<>();
        for (Entry entry : entries) {
            if (entry.moves.length() == discs) {
                positions.put(entry.game().position(), entry);
            }
        }
        return positions;
    }
}
