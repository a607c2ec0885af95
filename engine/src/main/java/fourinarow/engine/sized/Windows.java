package fourinarow.engine.sized;

import fourinarow.engine.rules.Rules;

/**
 * The lines that are not upright, for discs kept as an int a column. A window is as many columns as a line is long. Each
 * of them is skewed so that its cells of any one line fall on the same bit, and all lines of the window are then tested at
 * once: the level ones in bits 0 to 9, the rising ones from bit 10, and the falling ones from bit 20.
 */
final class Windows {
    private static final int RISING = 10;
    private static final int FALLING = 20;
    private static final int FIELD = (1 << RISING) - 1;

    private final int width;
    private final int line;
    /** By a column's place in the window, then by its discs. */
    private final int[] skewed;

    Windows(Rules rules) {
        width = rules.width();
        line = rules.line();
        skewed = new int[line << Rules.MAX_SIZE];
        int starts = (1 << Math.max(0, rules.height() - line + 1)) - 1;
        for (int place = 0; place < line; place++) {
            for (int discs = 0; discs < 1 << rules.height(); discs++) {
                skewed[place << Rules.MAX_SIZE | discs] =
                        discs | (discs >> place & starts) << RISING | (discs >> (line - 1 - place) & starts) << FALLING;
            }
        }
    }

    /**
     * Adds to {@code gaps} the cells, free or not, that would complete a line of {@code discs}, looking only at the
     * windows that hold one of the columns {@code from} to {@code to}. Returns the set of columns with such cells.
     */
    int addGaps(int[] discs, int[] gaps, int from, int to) {
        int columns = 0;
        int last = Math.min(to, width - line);
        for (int left = Math.max(0, from - line + 1); left <= last; left++) {
            int whole = skewed[discs[left]];
            int nearly = -1;
            for (int place = 1; place < line; place++) {
                int cells = skewed[place << Rules.MAX_SIZE | discs[left + place]];
                nearly = (nearly & cells) | whole;
                whole &= cells;
            }
            for (int place = 0; nearly != 0 && place < line; place++) {
                int gap = nearly & ~skewed[place << Rules.MAX_SIZE | discs[left + place]];
                gaps[left + place] |=
                        (gap & FIELD) | (gap >> RISING & FIELD) << place | gap >> FALLING << (line - 1 - place);
                columns |= (gap == 0 ? 0 : 1) << (left + place);
                nearly ^= gap;
            }
        }
        return columns;
    }

    /** How many there are. Each is known by its left column. */
    int count() {
        return Math.max(0, width - line + 1);
    }

    /** The lines of a window that lie within {@code cells}. */
    int within(int left, int[] cells) {
        int lines = -1;
        for (int place = 0; place < line; place++) {
            lines &= skewed[place << Rules.MAX_SIZE | cells[left + place]];
        }
        return lines;
    }

    /** How many of the lines, given by window, pass through a cell. */
    int through(int[] lines, int column, int cell) {
        int count = 0;
        for (int left = Math.max(0, column - line + 1); left <= Math.min(column, width - line); left++) {
            count += Integer.bitCount(lines[left] & skewed[(column - left) << Rules.MAX_SIZE | cell]);
        }
        return count;
    }
}
