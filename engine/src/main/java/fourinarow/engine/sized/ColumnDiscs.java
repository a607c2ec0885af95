package fourinarow.engine.sized;

import fourinarow.engine.rules.Rules;
import java.util.Arrays;

/**
 * One side of a {@link ColumnNode}: its discs as an int a column, and what they threaten.
 *
 * <p>Its <em>gaps</em> are the cells, free or not, that would complete a line of its discs in other columns. They show
 * every win at once: a drop wins by landing on one, and a pop by letting one of the side's discs fall into one.
 */
final class ColumnDiscs {
    final int[] discs;
    final int[] gaps;

    // Sets of columns.
    /** Where its drop would win. */
    int dropWins;
    /** Where it would win on top of the next drop. */
    int winsAbove;
    /** Where a pop, whoever makes it, completes its line. */
    int fallWins;
    /** Where it has the bottom disc. */
    int bottom;

    private final int line;

    ColumnDiscs(Rules rules) {
        discs = new int[rules.width()];
        gaps = new int[rules.width()];
        line = rules.line();
    }

    void copy(ColumnDiscs other) {
        for (int column = 0; column < discs.length; column++) {
            discs[column] = other.discs[column];
            gaps[column] = other.gaps[column];
        }
        dropWins = other.dropWins;
        winsAbove = other.winsAbove;
        fallWins = other.fallWins;
        bottom = other.bottom;
    }

    void findGaps(Windows windows) {
        Arrays.fill(gaps, 0);
        windows.addGaps(discs, gaps, 0, discs.length);
    }

    /** Brings the sets up to date for one column, whose lowest free cell is {@code next}; 0 if it is full. */
    void review(int column, int next) {
        int others = ~(1 << column);
        int lowest = next >> (line - 1);
        int upright = ((next - lowest) & ~discs[column]) == 0 ? lowest : 0;
        dropWins = (dropWins & others) | any((next & gaps[column]) | upright) << column;
        winsAbove = (winsAbove & others) | any(next << 1 & gaps[column]) << column;
        fallWins = (fallWins & others) | any(discs[column] >> 1 & gaps[column]) << column;
        bottom = (bottom & others) | (discs[column] & 1) << column;
    }

    /** Its gaps that the other side does not fill. */
    int threats(ColumnDiscs other) {
        int count = 0;
        for (int column = 0; column < gaps.length; column++) {
            count += Integer.bitCount(gaps[column] & ~other.discs[column]);
        }
        return count;
    }

    /** 1 if there are any cells, else 0. */
    private static int any(int cells) {
        return -cells >>> 31;
    }
}
