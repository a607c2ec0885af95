package fourinarow.play.course;

import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Entry;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * What Red must remember to beat perfect play: an answer to every best defence, until a plain proof takes over. Its
 * file has a position a line, the likeliest first, as {@code 44 4} or {@code 4444 plan}.
 */
public final class Repertoire implements Syllabus {
    public static final String RESOURCE = "/fourinarow/play/course/repertoire.txt";
    public static final String PLAN = "plan";

    /** The column of Red's first disc. */
    public static final int MIDDLE = 3;
    /** A branch is named by the board after this many discs. */
    private static final int BRANCH_DISCS = 6;

    private final List<Entry> entries = new ArrayList<>();
    /** Filled for one number of discs at a time, when that is first wanted: replaying every line would hold up a screen. */
    private final Map<Integer, Map<Board, Entry>> byDiscs = new HashMap<>();

    public Repertoire(String file) {
        StringTokenizer lines = new StringTokenizer(file, "\r\n");
        while (lines.hasMoreTokens()) {
            String line = lines.nextToken();
            String answer = line.substring(line.indexOf(' ') + 1);
            String moves = line.substring(0, line.indexOf(' '));
            entries.add(new Entry(
                    "red-" + moves,
                    moves,
                    answer.equals(PLAN) ? Optional.empty() : Optional.of(Move.drop(Integer.parseInt(answer) - 1))));
        }
    }

    @Override
    public Side side() {
        return Side.RED;
    }

    /** The likeliest first. */
    @Override
    public List<Entry> moves() {
        return entries.stream().filter(entry -> entry.column().isPresent()).toList();
    }

    @Override
    public Optional<Entry> find(Replay game) {
        return find(game.board());
    }

    /** The entry for a position or its mirror image. */
    public Optional<Entry> find(Board position) {
        Map<Board, Entry> byPosition = byDiscs.computeIfAbsent(position.discCount(), this::positionsWith);
        return Optional.ofNullable(byPosition.get(position))
                .or(() -> Optional.ofNullable(byPosition.get(position.mirror())));
    }

    public Optional<Move> move(Board position) {
        return find(position)
                .flatMap(entry -> entry.column()
                        .map(column -> entry.game().board().equals(position) ? column : column.mirror(Rules.CLASSIC)));
    }

    @Override
    public List<Replay> continuations(Replay game) {
        List<Replay> games = new ArrayList<>();
        move(game.board())
                .map(game::play)
                .ifPresent(moved -> moved.board().legalMoves().forEach(reply -> games.add(moved.play(reply))));
        games.removeIf(next -> find(next.board()).isEmpty());
        return games;
    }

    @Override
    public Replay leadIn(Replay game) {
        return game.first(Math.max(0, game.length() - 2));
    }

    /** Where the board is its own mirror image, either side will do, and the line goes on mirrored. */
    @Override
    public Optional<Drill> allowing(Drill drill, Move move) {
        return Optional.of(drill).filter(any -> drill.isMirroredBy(move)).map(Drill::mirror);
    }

    /** The moves by Yellow's third disc, where its best defences part. Those before it belong to every branch. */
    public Map<Move, List<Entry>> branches() {
        Map<Move, List<Entry>> branches = new LinkedHashMap<>();
        for (Move parting : Replay.NEW.board().legalMoves().subList(0, MIDDLE + 1)) {
            branches.put(
                    parting,
                    moves().stream()
                            .filter(entry -> isIn(parting, entry.moves()))
                            .toList());
        }
        return branches;
    }

    /** Named by the left one of a column and its mirror image. The moves must reach the parting. */
    public static Move branch(String moves) {
        Move parting = Move.drop(moves.charAt(BRANCH_DISCS - 1) - '1');
        return parting.column() > MIDDLE ? parting.mirror(Rules.CLASSIC) : parting;
    }

    public static boolean isIn(Move branch, String moves) {
        return moves.length() < BRANCH_DISCS || branch(moves).equals(branch);
    }

    private Map<Board, Entry> positionsWith(int discs) {
        Map<Board, Entry> positions = new HashMap<>();
        for (Entry entry : entries) {
            if (entry.moves().length() == discs) {
                positions.put(entry.game().board(), entry);
            }
        }
        return positions;
    }
}
