package fourinarow.engine.rules;

import fourinarow.engine.game.Side;
import java.util.List;
import java.util.Optional;

/**
 * Discs that are placed freely, and may not make a position yet.
 *
 * <pre>{@code
 * SetUp discs = SetUp.of(Board.empty(Rules.of("8x7"))).with(new Hole(3, 0), Optional.of(Side.RED));
 * discs.flaw();  // empty
 * discs.board(); // one red disc, and Yellow to move
 * }</pre>
 */
public final class SetUp {
    /** Why no game can go on from the discs. */
    public enum Flaw {
        /** A disc has nothing under it. */
        FLOATING,
        /** Without pops, Red has as many discs as Yellow or one more. */
        COUNTS,
        /** A side has won already. */
        LINE,
        /** Without pops, a full board is a finished game. */
        FULL
    }

    /** In the text of a {@link Replay}, ends each column's discs. */
    static final char COLUMN_END = '_';

    private final Board discs;

    private SetUp(Board discs) {
        this.discs = discs;
    }

    /** A board's discs, and its side to move. */
    public static SetUp of(Board board) {
        return new SetUp(board);
    }

    /** Which game this is. */
    public Rules rules() {
        return discs.rules();
    }

    /** Whose disc is in a hole, if anyone's. */
    public Optional<Side> at(Hole hole) {
        return discs.at(hole);
    }

    /** One side's discs. */
    public int count(Side side) {
        return discs.discCount(side);
    }

    /** Without pops, the counts decide it. */
    public Side toMove() {
        return rules().popOut() ? discs.toMove() : Side.toMoveAfter(discs.discCount());
    }

    /** The same discs with a side to move, which only Pop Out heeds. */
    public SetUp withTurn(Side side) {
        return new SetUp(Board.of(rules(), columns(Side.RED), columns(Side.YELLOW), side));
    }

    /** With a disc in one of the board's holes, or with none. */
    public SetUp with(Hole hole, Optional<Side> disc) {
        int[][] sides = {columns(Side.RED), columns(Side.YELLOW)};
        for (int[] side : sides) {
            side[hole.column()] &= ~(1 << hole.row());
        }
        disc.ifPresent(side -> sides[side.ordinal()][hole.column()] |= 1 << hole.row());
        return new SetUp(Board.of(rules(), sides[0], sides[1], discs.toMove()));
    }

    /** The discs that have a free hole right under them. */
    public List<Hole> floating() {
        List<Hole> holes = rules().holes();
        holes.removeIf(hole -> hole.row() == 0
                || at(hole).isEmpty()
                || at(new Hole(hole.column(), hole.row() - 1)).isPresent());
        return holes;
    }

    /** One side's finished lines. */
    public List<WinningLine> lines(Side side) {
        return discs.lines(side);
    }

    /** The first thing that is wrong. Whether any order of turns leads to the discs is not asked. */
    public Optional<Flaw> flaw() {
        int lead = count(Side.RED) - count(Side.YELLOW);
        if (!floating().isEmpty()) {
            return Optional.of(Flaw.FLOATING);
        } else if (!lines(Side.RED).isEmpty() || !lines(Side.YELLOW).isEmpty()) {
            return Optional.of(Flaw.LINE);
        } else if (rules().popOut()) {
            return Optional.empty();
        }
        return lead < 0 || lead > 1
                ? Optional.of(Flaw.COUNTS)
                : Optional.of(Flaw.FULL).filter(full -> discs.isFull());
    }

    /** Empty if there is a {@link #flaw}. */
    public Optional<Board> board() {
        return flaw().isPresent() ? Optional.empty() : Optional.of(withTurn(toMove()).discs);
    }

    /** Each column from the bottom, and then the side to move: {@code _ry__r_y}. */
    static String print(Board board) {
        StringBuilder text = new StringBuilder();
        for (Hole hole : board.rules().holes()) {
            board.at(hole).ifPresent(side -> text.append(letter(side)));
            if (hole.rowNumber() == board.rules().height()) {
                text.append(COLUMN_END);
            }
        }
        return text.append(letter(board.toMove())).toString();
    }

    /** The board that {@link #print} wrote; empty for any other text. */
    static Optional<Board> parse(Rules rules, String text) {
        SetUp found = of(Board.empty(rules)).withTurn(text.endsWith("y") ? Side.YELLOW : Side.RED);
        int column = 0;
        int row = 0;
        for (int i = 0; i < text.length(); i++) {
            char sign = text.charAt(i);
            if (sign == COLUMN_END) {
                column++;
                row = 0;
            } else if (column < rules.width() && row < rules.height()) {
                found = found.with(new Hole(column, row++), Optional.of(sign == 'y' ? Side.YELLOW : Side.RED));
            }
        }
        return found.board().filter(board -> print(board).equals(text));
    }

    private static char letter(Side side) {
        return side == Side.RED ? 'r' : 'y';
    }

    private int[] columns(Side side) {
        int[] columns = new int[rules().width()];
        for (int column = 0; column < columns.length; column++) {
            columns[column] = discs.discs(side, column);
        }
        return columns;
    }
}
