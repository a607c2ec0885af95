package fourinarow.engine.game;

import fourinarow.engine.bits.Bits;
import java.util.ArrayList;
import java.util.List;

/**
 * A hole of the board, named a1 to g6 from the bottom left.
 *
 * @param column its column
 * @param row 1 at the bottom to 6 at the top
 */
public record Cell(Column column, int row) {
    /** The height of the board. */
    public static final int ROWS = 6;

    /** All 42, in the order a1, a2 … g6. */
    public static final List<Cell> ALL = in(Bits.BOARD);

    /** Refuses a row that is not on the board. */
    public Cell {
        if (row < 1 || row > ROWS) {
            throw new IllegalArgumentException("no row " + row);
        }
    }

    /** The cells of a bitboard (see {@link #bit}), in the order of {@link #ALL}. */
    public static List<Cell> in(long cells) {
        List<Cell> found = new ArrayList<>();
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            found.add(new Cell(Column.ALL.get(index / Bits.ACROSS), index % Bits.ACROSS + 1));
        }
        return List.copyOf(found);
    }

    /** This cell as a bitboard: one byte a column from the left, with row 1 in the byte's lowest bit. */
    public long bit() {
        return 1L << (Bits.ACROSS * column.index() + row - 1);
    }

    /** Its name, such as {@code d1}. */
    @Override
    public String toString() {
        return (char) ('a' + column.index()) + Integer.toString(row);
    }
}
