package fourinarow.engine.notation;

import fourinarow.engine.notation.Refusal.Cause;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Reads the games and boards of one file, however many. How its digits are meant is decided once for all of them, so
 * every text is shown to {@link #survey} before the first is {@link #read}.
 */
public final class PositionReader {
    private final Conventions conventions;
    private final Set<Assumption> assumptions = new HashSet<>();
    private int surveyed;
    private int scored;
    // By whether the texts are a test set, where the last number of a line is a score.
    private final int[] zeros = new int[2];
    private final int[] sevens = new int[2];
    private boolean swappedColours;

    /** A reader that has seen nothing yet. */
    public PositionReader(Conventions conventions) {
        this.conventions = conventions;
    }

    /** Hands over the number of the first line of each game or board, and its text. Memory does not grow with the lines. */
    public static void cut(Iterator<String> lines, BiConsumer<Integer, String> each) {
        Cutter.cut(lines, piece -> each.accept(piece.line(), piece.text()));
    }

    /** Notes how one of the texts is written. */
    public void survey(String text) {
        for (Cutter.Piece piece : pieces(text)) {
            String line = piece.text();
            boolean moves = piece.rows().size() == 1
                    && GameLink.read(line).isEmpty()
                    && DataRow.layouts(line).isEmpty();
            surveyed++;
            scored += Scores.follow(line, false) ? 1 : 0;
            for (int testSet = 0; moves && testSet < 2; testSet++) {
                int base = moves(line, testSet == 1).base();
                zeros[testSet] += base == 0 ? 1 : 0;
                sevens[testSet] += base == 1 ? 1 : 0;
            }
        }
    }

    /** One game or board. */
    public Reading read(String text) {
        List<Cutter.Piece> pieces = pieces(text);
        if (text.length() > Notation.MAX_LENGTH || pieces.isEmpty()) {
            return Refusal.of(pieces.isEmpty() ? Cause.NO_GAME : Cause.TOO_LONG);
        }
        for (Cutter.Piece piece : pieces) {
            Reading reading = read(piece.rows());
            if (pieces.size() == 1 || reading instanceof Refusal) {
                return reading;
            }
        }
        return Refusal.of(Cause.SEVERAL_GAMES);
    }

    /** What had to be assumed so far. */
    public Set<Assumption> assumptions() {
        return Set.copyOf(assumptions);
    }

    /** Whether a board was read on which the discs that usually come second began, and so became red. */
    boolean swappedColours() {
        return swappedColours;
    }

    private Reading read(List<String> rows) {
        String line = rows.get(0);
        if (rows.size() > 1 || Drawing.isRow(line)) {
            return Drawing.cells(rows).map(cells -> board(List.of(cells))).orElse(Refusal.of(Cause.BOARD_SHAPE));
        }
        List<String> layouts = DataRow.layouts(line);
        return GameLink.read(line).orElseGet(() -> layouts.isEmpty() ? game(line) : board(layouts));
    }

    private Reading game(String line) {
        int testSet = 2 * scored >= surveyed && scored > 0 ? 1 : 0;
        if (!Scores.follow(line, testSet == 1) && MoveList.isSeveral(line)) {
            return Refusal.of(Cause.SEVERAL_GAMES);
        }
        // Where lines disagree, the fewer are taken for slips, and refused.
        boolean fromZero = conventions.countFrom().map(first -> first == 0).orElse(zeros[testSet] > sevens[testSet]);
        MoveList moves = moves(line, testSet == 1);
        Reading reading = moves.read(fromZero, sevens[testSet] > 0);
        boolean eitherWay = moves.read(false, false) instanceof Reading.Moves fromOne && fromOne.mayCountFromZero();
        if (eitherWay
                && conventions.countFrom().isEmpty()
                && (fromZero || (line.startsWith("[") && sevens[testSet] == 0))) {
            assumptions.add(fromZero ? Assumption.COUNTS_FROM_ZERO : Assumption.COUNTS_FROM_ONE);
        }
        return reading;
    }

    /** The first legal reading: of each layout, either way up, with either side beginning. Or else the first one's fault. */
    private Reading board(List<String> layouts) {
        List<String> candidates = new ArrayList<>();
        layouts.forEach(cells -> candidates.add(conventions.bottomUp() ? Grid.upsideDown(cells) : cells));
        if (!conventions.bottomUp()) {
            layouts.forEach(cells -> candidates.add(Grid.upsideDown(cells)));
        }
        List<Boolean> beginners = conventions.secondBegins().map(List::of).orElse(List.of(false, true));
        for (String cells : candidates) {
            for (boolean secondBegins : beginners) {
                if (Grid.read(cells, secondBegins) instanceof Reading.Board board) {
                    noteChoices(cells, secondBegins, board);
                    return board;
                }
            }
        }
        return Grid.read(candidates.get(0), beginners.get(0));
    }

    private void noteChoices(String cells, boolean secondBegins, Reading.Board board) {
        swappedColours |= Grid.secondBegan(cells, secondBegins);
        if (conventions.secondBegins().isEmpty()
                && cells.contains("x")
                && differs(Grid.read(cells, !secondBegins), board)) {
            assumptions.add(Assumption.X_BEGINS);
        }
        if (!conventions.bottomUp() && differs(Grid.read(Grid.upsideDown(cells), secondBegins), board)) {
            assumptions.add(Assumption.TOP_DOWN);
        }
    }

    private static boolean differs(Reading other, Reading.Board board) {
        return other instanceof Reading.Board legal
                && !legal.game().position().equals(board.game().position());
    }

    private static MoveList moves(String line, boolean testSet) {
        boolean emptyBoard = testSet && line.startsWith(" ");
        return new MoveList(emptyBoard ? "" : Scores.follow(line, testSet) ? Scores.drop(line) : line);
    }

    private static List<Cutter.Piece> pieces(String text) {
        List<Cutter.Piece> pieces = new ArrayList<>();
        Cutter.cut(Text.lines(text).iterator(), pieces::add);
        return pieces;
    }
}
