package fourinarow.engine.slate;

import fourinarow.engine.rules.Rules;

/**
 * One side's discs, and the holes in which one more would make a line. Each row and diagonal is kept as an int with a
 * bit for each column, so a new disc finds its threats in three looks at a table, on any board and for any line.
 */
final class Threats {
    /** By the length of a line and the discs of a row or diagonal: the places that would complete one. */
    private static final int[][] GAPS = new int[Rules.MAX_LINE + 1][1 << Rules.MAX_SIZE];

    private static final int[] UNSEEN = GAPS[0];
    private static final int DIAGONALS = 2 * Rules.MAX_SIZE - 1;

    static {
        for (int line = Rules.MIN_LINE; line <= Rules.MAX_LINE; line++) {
            for (int discs = 0; discs < GAPS[line].length; discs++) {
                for (int window = (1 << line) - 1; window < GAPS[line].length; window <<= 1) {
                    GAPS[line][discs] |= Integer.bitCount(window & ~discs) == 1 ? window & ~discs : 0;
                }
            }
        }
    }

    private final int width;
    private final int height;
    private final int[] rowGaps;
    private final int[] diagonalGaps;
    private final int[] columnGaps;

    private final int[] columns = new int[Rules.MAX_SIZE];
    private final int[] rows = new int[Rules.MAX_SIZE];
    private final int[] rising = new int[DIAGONALS];
    private final int[] falling = new int[DIAGONALS];
    // For each row and diagonal through a hole that it would complete, a bit in one of these three.
    private final int[] byRow = new int[Rules.MAX_SIZE];
    private final int[] byRising = new int[Rules.MAX_SIZE];
    private final int[] byFalling = new int[Rules.MAX_SIZE];

    Threats(Rules rules, Sight sight) {
        width = rules.width();
        height = rules.height();
        rowGaps = sight.rows() ? GAPS[rules.line()] : UNSEEN;
        diagonalGaps = sight.diagonals() ? GAPS[rules.line()] : UNSEEN;
        columnGaps = sight.columns() ? GAPS[rules.line()] : UNSEEN;
    }

    /** With the bottom row in bit 0, as all that is by column here. */
    int discs(int column) {
        return columns[column];
    }

    /** The holes of a column, free or not, in which a disc would make a line with those of other columns. */
    int across(int column) {
        return byRow[column] | byRising[column] | byFalling[column];
    }

    /** The same, and those in which it would make an upright one. They may be above the board. */
    int all(int column) {
        return across(column) | columnGaps[columns[column]];
    }

    void set(int column, int discs) {
        for (int changed = columns[column] ^ discs; changed != 0; changed &= changed - 1) {
            toggle(column, Integer.numberOfTrailingZeros(changed));
        }
    }

    /** Adds a disc, or takes it away. */
    void toggle(int column, int row) {
        columns[column] ^= 1 << row;
        toggle(rows, row, rowGaps, byRow, column, row, 0);
        toggle(rising, row - column + Rules.MAX_SIZE - 1, diagonalGaps, byRising, column, row, 1);
        toggle(falling, row + column, diagonalGaps, byFalling, column, row, -1);
    }

    private void toggle(int[] tracks, int track, int[] gaps, int[] holes, int column, int row, int slope) {
        int before = tracks[track];
        tracks[track] = before ^ 1 << column;
        for (int changed = gaps[before] ^ gaps[before ^ 1 << column]; changed != 0; changed &= changed - 1) {
            int gapColumn = Integer.numberOfTrailingZeros(changed);
            int gapRow = row + slope * (gapColumn - column);
            if (gapColumn < width && gapRow >= 0 && gapRow < height) {
                holes[gapColumn] ^= 1 << gapRow;
            }
        }
    }
}
