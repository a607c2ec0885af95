package fourinarow.engine.search;

import static fourinarow.engine.bits.Bits.ACROSS;
import static fourinarow.engine.bits.Bits.BOARD;
import static fourinarow.engine.bits.Bits.FALLING;
import static fourinarow.engine.bits.Bits.RISING;

import fourinarow.engine.bits.Bits;

/**
 * Sets of the 48 lines that are not upright, each set one {@code long}. A line is known by its leftmost cell, which is
 * in the first four columns: in the low half for a level line, and in the high half for a diagonal, which rises from
 * rows 1 to 3 and falls from rows 4 to 6.
 */
final class Lines {
    private static final long ALL = within(BOARD);
    private static final long LEVEL_STARTS = Bits.fours(BOARD, ACROSS);
    private static final long RISING_STARTS = Bits.fours(BOARD, RISING);
    private static final long FALLING_STARTS = Bits.fours(BOARD, FALLING);
    private static final long[] THROUGH = new long[Long.SIZE];
    private static final long[] CELLS = new long[Long.SIZE];

    static {
        for (int bit = 0; bit < Long.SIZE; bit++) {
            THROUGH[bit] = touching(1L << bit);
            for (long lines = THROUGH[bit]; lines != 0; lines &= lines - 1) {
                CELLS[Long.numberOfTrailingZeros(lines)] |= 1L << bit;
            }
        }
    }

    private Lines() {}

    /** The lines with all four cells among {@code cells}. */
    static long within(long cells) {
        return Bits.fours(cells, ACROSS) | ((Bits.fours(cells, RISING) | Bits.fours(cells, FALLING)) << 32);
    }

    /** The lines with one or more of {@code cells}. */
    static long touching(long cells) {
        return ALL & ~within(BOARD & ~cells);
    }

    /** The lines with two or more of {@code cells}. */
    static long touchingTwice(long cells) {
        long diagonals = (twice(cells, RISING) & RISING_STARTS) | (twice(cells, FALLING) & FALLING_STARTS);
        return (twice(cells, ACROSS) & LEVEL_STARTS) | (diagonals << 32);
    }

    /** The lines through the cell with this bit number. */
    static long through(int bit) {
        return THROUGH[bit];
    }

    /** The four cells of the first of the lines. */
    static long cellsOfFirst(long lines) {
        return CELLS[Long.numberOfTrailingZeros(lines)];
    }

    private static long twice(long cells, int step) {
        long both = cells & (cells >>> step);
        long either = cells | (cells >>> step);
        return both | (both >>> (2 * step)) | (either & (either >>> (2 * step)));
    }
}
