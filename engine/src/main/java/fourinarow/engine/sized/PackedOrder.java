package fourinarow.engine.sized;

/** Guesses which move reaches a target at the least cost. A bad guess costs time, never correctness. */
final class PackedOrder {
    // What a move gains for each of these. The weights were tuned on random openings of 8×7, 9×5 and 9×6.
    /** A line through it that the mover has begun, and can still make. */
    private static final int EXTENDS = 4;
    /** One of the other side's. */
    private static final int BLOCKS = 3;
    /** In addition, if that has two discs or more. */
    private static final int BLOCKS_PAIR = 4;
    /** Such a line through the cell above. */
    private static final int OFFERS_PAIR = -7;

    private static final int NEW_THREAT = 14;
    private static final int SAFE_REPLY = -5;
    private static final int UNDER_OWN_THREAT = -24;
    private static final int TWO_UNDER_OWN_THREAT = 16;

    /** Falling, level and rising. */
    private static final int DIRECTIONS = 3;

    private final Packing packing;
    /** By cell and then direction, the starts of the lines through it. */
    private final long[] through = new long[Long.SIZE * DIRECTIONS];

    private final int[] offCentre = new int[Long.SIZE];

    // By direction, the starts of the lines of the position that is being rated.
    private final long[] begun = new long[DIRECTIONS];
    private final long[] enemyBegun = new long[DIRECTIONS];
    private final long[] enemyPairs = new long[DIRECTIONS];

    PackedOrder(Packing packing) {
        this.packing = packing;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            offCentre[bit] = Math.abs(2 * (bit / packing.across) - packing.width + 1);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                for (int i = 0; i < packing.line; i++) {
                    through[bit * DIRECTIONS + direction] |= (1L << bit & packing.all) >>> (i * step(direction));
                }
            }
        }
    }

    /** Rates the first {@code count} children of a node. */
    void rate(PackedNode node, PackedNode[] children, int count) {
        findLines(node);
        long useless = node.threats | node.enemyThreats << 1;
        for (int i = 0; i < count; i++) {
            PackedNode child = children[i];
            int bit = Long.numberOfTrailingZeros(child.move);
            child.rating = EXTENDS * count(begun, bit)
                    + BLOCKS * count(enemyBegun, bit)
                    + BLOCKS_PAIR * count(enemyPairs, bit)
                    + OFFERS_PAIR * count(enemyPairs, bit + 1)
                    + NEW_THREAT * Long.bitCount(child.enemyThreats & ~useless)
                    + SAFE_REPLY * Long.bitCount(packing.safeMoves(child.occupied, child.enemyThreats))
                    + UNDER_OWN_THREAT * Long.bitCount(child.move << 1 & node.threats)
                    + TWO_UNDER_OWN_THREAT * Long.bitCount(child.move << 2 & child.enemyThreats)
                    - offCentre[bit];
        }
    }

    private void findLines(PackedNode node) {
        long enemy = node.enemy();
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int step = step(direction);
            long once = enemy;
            long twice = 0;
            for (int i = 1; i < packing.line; i++) {
                twice |= once & enemy >>> (i * step);
                once |= enemy >>> (i * step);
            }
            long enemyOpen = packing.starts(packing.all & ~node.mover, step);
            begun[direction] = packing.starts(packing.all & ~enemy, step) & ~enemyOpen;
            enemyBegun[direction] = enemyOpen & once;
            enemyPairs[direction] = enemyOpen & twice;
        }
    }

    private int count(long[] lines, int bit) {
        return Long.bitCount(lines[0] & through[bit * DIRECTIONS])
                + Long.bitCount(lines[1] & through[bit * DIRECTIONS + 1])
                + Long.bitCount(lines[2] & through[bit * DIRECTIONS + 2]);
    }

    private int step(int direction) {
        return packing.across - 1 + direction;
    }
}
