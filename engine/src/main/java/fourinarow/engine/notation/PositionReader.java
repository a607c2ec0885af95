package fourinarow.engine.notation;

import fourinarow.engine.notation.Refusal.Cause;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Reads the games and boards of one file, however many. How its digits are meant is decided once for all of them, so
 * every text is shown to {@link #survey} before the first is {@link #read}.
 */
public final class PositionReader {
    private static final List<Cause> OF_BOARDS =
            List.of(Cause.BOARD_SHAPE, Cause.ODD_CELL, Cause.FLOATING_DISC, Cause.DISC_COUNTS, Cause.UNREACHABLE);

    private final Conventions conventions;
    private final Evidence evidence = new Evidence();
    private final Set<Assumption> assumptions = new HashSet<>();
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
        pieces(text).stream().filter(piece -> piece.drawing().isEmpty()).forEach(piece -> evidence.note(piece.text()));
    }

    /** One game or board. */
    public Reading read(String text) {
        return text.length() > Notation.MAX_LENGTH
                ? Refusal.of(Cause.TOO_LONG)
                : only(pieces(text).stream().map(this::read).toList());
    }

    /** What had to be assumed so far. */
    public Set<Assumption> assumptions() {
        return Set.copyOf(assumptions);
    }

    /** Whether a board was read on which the discs that usually come second began, and so became red. */
    boolean swappedColours() {
        return swappedColours;
    }

    /** The reading, if there is just one. Of several, what is wrong with a board comes first. */
    static Reading only(List<Reading> readings) {
        if (readings.size() <= 1) {
            return readings.isEmpty() ? Refusal.of(Cause.NO_GAME) : readings.get(0);
        }
        Reading fault = Refusal.of(Cause.SEVERAL_GAMES);
        for (int i = readings.size() - 1; i >= 0; i--) {
            if (readings.get(i) instanceof Refusal refusal) {
                if (OF_BOARDS.contains(refusal.cause())) {
                    return refusal;
                }
                fault = readings.stream().anyMatch(Reading.Board.class::isInstance)
                        ? Refusal.of(Cause.BOARD_AMONG_TEXT)
                        : refusal;
            }
        }
        return fault;
    }

    /** No line is both a legal game and a board, so only the wording of a refusal depends on the order here. */
    private Reading read(Cutter.Piece piece) {
        if (!piece.drawing().isEmpty()) {
            return board(new DataRow(List.of(Drawing.board(piece.drawing())), false));
        }
        Reading game = GameLink.read(piece.text())
                .orElseGet(() -> evidence.read(piece.text(), conventions.countFrom(), assumptions));
        return game instanceof Refusal
                ? DataRow.of(piece.text()).map(this::board).orElse(game)
                : game;
    }

    /** Which way up it is and who began are conventions, with a default and a note. The order of its cells is not. */
    private Reading board(DataRow row) {
        Optional<Boolean> told = row.secondToMove() ? Optional.of(true) : conventions.secondBegins();
        List<Grid> ways =
                row.layouts().stream().map(layout -> likeliest(layout, told)).toList();
        Grid taken = ways.stream().filter(Grid::isLegal).findFirst().orElse(ways.get(0));
        if (ways.stream().anyMatch(taken::differsFrom)) {
            return Refusal.of(Cause.CELL_ORDER);
        }
        String signs = taken.signs();
        swappedColours |= taken.isLegal() && Grid.secondBegan(signs, taken.secondBegins());
        if (told.isEmpty() && signs.contains("x") && taken.differsFrom(new Grid(signs, !taken.secondBegins()))) {
            assumptions.add(Assumption.X_BEGINS);
        }
        if (!conventions.bottomUp() && taken.differsFrom(new Grid(Grid.upsideDown(signs), taken.secondBegins()))) {
            assumptions.add(Assumption.TOP_DOWN);
        }
        return taken.reading();
    }

    /** The first legal way, either way up and with either side beginning; or else the board as it stands. */
    private Grid likeliest(String layout, Optional<Boolean> told) {
        String upright = conventions.bottomUp() ? Grid.upsideDown(layout) : layout;
        for (String signs : List.of(upright, Grid.upsideDown(layout))) {
            for (boolean secondBegins : told.map(List::of).orElse(List.of(false, true))) {
                Grid way = new Grid(signs, secondBegins);
                if (way.isLegal()) {
                    return way;
                }
            }
        }
        return new Grid(upright, told.orElse(false));
    }

    private static List<Cutter.Piece> pieces(String text) {
        List<Cutter.Piece> pieces = new ArrayList<>();
        Cutter.cut(Text.lines(text).iterator(), pieces::add);
        return pieces;
    }
}
