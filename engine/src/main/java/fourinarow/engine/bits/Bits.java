package fourinarow.engine.bits;

/**
 * A set of cells is a {@code long}, one byte a column. The two spare bits of each byte keep a shifted line from
 * wrapping into the next column, and a mirror image is one byte reversal.
 *
 * <pre>
 * row 6 |  5 13 21 29 37 45 53
 * row 5 |  4 12 20 28 36 44 52
 * row 4 |  3 11 19 27 35 43 51
 * row 3 |  2 10 18 26 34 42 50
 * row 2 |  1  9 17 25 33 41 49
 * row 1 |  0  8 16 24 32 40 48
 *          a  b  c  d  e  f  g
 * </pre>
 */
public final class Bits {
    public static final long BOTTOM = 0x01010101010101L;
    public static final long BOARD = BOTTOM * 0b111111;
    /** Rows 1, 3 and 5. */
    public static final long ODD_ROWS = BOTTOM * 0b010101;
    /** Rows 2, 4 and 6. */
    public static final long EVEN_ROWS = BOTTOM * 0b101010;

    // The shifts that move a cell one step along a line.
    public static final int UP = 1;
    public static final int FALLING = 7;
    public static final int ACROSS = 8;
    public static final int RISING = 9;

    private Bits() {}

    /** The six cells of a column, counted from 0. */
    public static long column(int index) {
        return 0b111111L << (ACROSS * index);
    }

    /** The lowest free cell of each column that has one. */
    public static long playable(long occupied) {
        return (occupied + BOTTOM) & BOARD;
    }

    /** Every cell that is higher than one of {@code cells} in the same column. */
    public static long above(long cells) {
        // x ^ -x is the bits above the lowest one of x; the top bit of each byte stops the borrow.
        return (((BOTTOM << 7) - cells) ^ cells) & BOARD;
    }

    /** Every cell that is lower than one of {@code cells} in the same column. */
    public static long below(long cells) {
        long two = ((cells >>> 1) | (cells >>> 2)) & BOARD;
        long four = (two | (two >>> 2)) & BOARD;
        return (four | (four >>> 1)) & BOARD;
    }

    public static long mirror(long cells) {
        return Long.reverseBytes(cells) >>> ACROSS;
    }

    public static boolean hasFour(long discs) {
        return (fours(discs, UP) | fours(discs, FALLING) | fours(discs, ACROSS) | fours(discs, RISING)) != 0;
    }

    /** The first cell of every four in a row along {@code step}. */
    public static long fours(long discs, int step) {
        long pairs = discs & (discs >>> step);
        return pairs & (pairs >>> (2 * step));
    }

    /** The free cells, playable or not, where one more of {@code discs} would make four. */
    public static long threats(long discs, long occupied) {
        return (onTop(discs) | gaps(discs, FALLING) | gaps(discs, ACROSS) | gaps(discs, RISING)) & BOARD & ~occupied;
    }

    /**
     * The moves after which the other side cannot win at once.
     *
     * <pre>
     * . . . . . . .      !  a threat of the other side
     * ! Y Y Y . . .      x  ruled out: a disc there makes the threat playable
     * x R R Y R . .
     * </pre>
     *
     * A threat that is playable now must be blocked, and two cannot both be.
     */
    public static long safeMoves(long occupied, long enemyThreats) {
        long playable = playable(occupied);
        long blocks = playable & enemyThreats;
        if ((blocks & (blocks - 1)) != 0) {
            return 0;
        }
        return (blocks == 0 ? playable : blocks) & ~(enemyThreats >>> 1);
    }

    /** The bits above three discs in a column, free or not, on the board or not. */
    public static long onTop(long discs) {
        return (discs << 1) & (discs << 2) & (discs << 3);
    }

    /** The bits that would complete a four along {@code step}, free or not, on the board or not. */
    public static long gaps(long discs, int step) {
        long oneBehind = discs << step;
        long oneAhead = discs >>> step;
        long twoBehind = oneBehind & (discs << (2 * step));
        long twoAhead = oneAhead & (discs >>> (2 * step));
        return (twoBehind & ((discs << (3 * step)) | oneAhead)) | (twoAhead & ((discs >>> (3 * step)) | oneBehind));
    }
}
