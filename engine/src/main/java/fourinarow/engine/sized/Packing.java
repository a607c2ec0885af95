package fourinarow.engine.sized;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;

/**
 * Sets of cells as one {@code long}: the columns from the left, each from the bottom up and then one spare bit, which
 * keeps a shifted line from wrapping. All sizes fit but 7×9, 8×8, 8×9, 9×7, 9×8 and 9×9.
 */
final class Packing {
    final int width;
    final int line;
    /** The shift to the next column. One less goes along a falling line, and one more along a rising one. */
    final int across;

    final long bottom;
    final long top;
    final long all;

    private final long belowTopTwo;
    private final long belowTopFour;

    Packing(Rules rules) {
        width = rules.width();
        line = rules.line();
        across = rules.height() + 1;
        bottom = repeat(1, across, width);
        top = bottom << (rules.height() - 1);
        all = rows(rules.height());
        belowTopTwo = rows(rules.height() - 2);
        belowTopFour = rows(rules.height() - 4);
    }

    static boolean fits(Rules rules) {
        return rules.width() * (rules.height() + 1) <= Long.SIZE;
    }

    /** A pattern of bits so many times, each {@code step} further up. */
    static long repeat(long bits, int step, int times) {
        long repeated = 0;
        for (int i = 0; i < times; i++) {
            repeated |= bits << (i * step);
        }
        return repeated;
    }

    long discs(Board board, Side side) {
        long discs = 0;
        for (int column = 0; column < width; column++) {
            discs |= (long) board.discs(side, column) << (column * across);
        }
        return discs;
    }

    /** The lowest free cell of each column that has one. */
    long playable(long occupied) {
        return (occupied + bottom) & all;
    }

    /** Every cell that is higher than one of {@code cells} in the same column. */
    long above(long cells) {
        return (((top << 1) - cells) ^ cells) & all;
    }

    /** Every cell that is lower than one of {@code cells} in the same column. */
    long below(long cells) {
        long one = (cells >>> 1) & all;
        long two = (one | one >>> 1) & all;
        long four = two | (two >>> 2 & belowTopTwo);
        return four | (four >>> 4 & belowTopFour);
    }

    long mirror(long cells) {
        long mirrored = 0;
        for (int column = 0; column < width; column++) {
            mirrored = mirrored << across | (cells >>> (column * across) & ((1L << across) - 1));
        }
        return mirrored;
    }

    /** The first cell of every line along {@code step} that lies within {@code cells}. */
    long starts(long cells, int step) {
        long two = cells & cells >>> step;
        long more = line > 4 ? two & two >>> (2 * step) : two;
        return more & two >>> ((line - 2) * step);
    }

    boolean hasLine(long cells) {
        return (starts(cells, 1) | starts(cells, across - 1) | starts(cells, across) | starts(cells, across + 1)) != 0;
    }

    /** The cells of all lines that lie within {@code cells}. */
    long inLines(long cells) {
        return inLines(cells, 1) | inLines(cells, across - 1) | inLines(cells, across) | inLines(cells, across + 1);
    }

    /** The free cells, playable or not, where one more of {@code discs} would make a line. */
    long threats(long discs, long occupied) {
        long pairs = discs & discs << 1;
        long upright = (pairs & pairs << (line - 3) & (line > 5 ? pairs << 2 : pairs)) << 1;
        return (upright | gaps(discs, across - 1) | gaps(discs, across) | gaps(discs, across + 1)) & all & ~occupied;
    }

    /** The moves after which the other side cannot win at once: the one block if need be, and none under a threat. */
    long safeMoves(long occupied, long enemyThreats) {
        long playable = playable(occupied);
        long blocks = playable & enemyThreats;
        long wanted = blocks == 0 ? playable : Long.bitCount(blocks) == 1 ? blocks : 0;
        return wanted & ~(enemyThreats >>> 1);
    }

    private long inLines(long cells, int step) {
        long starts = starts(cells, step);
        long two = starts | starts << step;
        return (line > 4 ? two | two << (2 * step) : two) | two << ((line - 2) * step);
    }

    /** The bits that complete a line along {@code step}: those with k discs behind them, and the rest ahead. */
    private long gaps(long discs, int step) {
        long behind1 = discs << step;
        long ahead1 = discs >>> step;
        long behind2 = (behind1 & discs) << step;
        long ahead2 = (ahead1 & discs) >>> step;
        if (line == 3) {
            return behind2 | (behind1 & ahead1) | ahead2;
        }
        long behind3 = (behind2 & discs) << step;
        long ahead3 = (ahead2 & discs) >>> step;
        if (line == 4) {
            return behind3 | (behind2 & ahead1) | (behind1 & ahead2) | ahead3;
        }
        long behind4 = (behind3 & discs) << step;
        long ahead4 = (ahead3 & discs) >>> step;
        if (line == 5) {
            return behind4 | (behind3 & ahead1) | (behind2 & ahead2) | (behind1 & ahead3) | ahead4;
        }
        long ends = (behind4 & discs) << step | (ahead4 & discs) >>> step;
        return ends | (behind4 & ahead1) | (behind3 & ahead2) | (behind2 & ahead3) | (behind1 & ahead4);
    }

    private long rows(int count) {
        return bottom * ((1L << count) - 1);
    }
}
