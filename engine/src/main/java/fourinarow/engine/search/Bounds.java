package fourinarow.engine.search;

/** What is known of a score, in 12 bits of an {@code int}: {@code | lower bound + 32: 6 | 32 − upper bound: 6 |}. */
public final class Bounds {
    /** Nothing is known: both bounds are beyond any score. */
    public static final int NONE = 0;

    static final int BITS = 12;

    private static final int UPPER = 0b111111;
    private static final int LOWER = UPPER << 6;
    private static final int OFFSET = 32;

    private Bounds() {}

    public static int atLeast(int score) {
        return (score + OFFSET) << 6;
    }

    public static int atMost(int score) {
        return OFFSET - score;
    }

    public static int exactly(int score) {
        return atLeast(score) | atMost(score);
    }

    /** What {@link Search#probe} has shown by answering {@code bound}. */
    public static int proved(int bound, int target) {
        return bound >= target ? atLeast(bound) : atMost(bound);
    }

    /** All that two sources know of one position. */
    public static int both(int one, int other) {
        return Math.max(one & LOWER, other & LOWER) | Math.max(one & UPPER, other & UPPER);
    }

    public static int lower(int bounds) {
        return ((bounds & LOWER) >>> 6) - OFFSET;
    }

    public static int upper(int bounds) {
        return OFFSET - (bounds & UPPER);
    }

    public static boolean isExact(int bounds) {
        return lower(bounds) == upper(bounds);
    }
}
