package fourinarow.engine.search;

import fourinarow.engine.bits.Bits;

/**
 * Numbers the positions of up to 16 discs with few gaps: by discs, then by the heights of the columns, then by which
 * discs are the mover's. The last two are each a choice of k things out of n, ranked by the combinatorial number system.
 */
public final class PositionRank {
    /** The ranks of deeper positions would not fit an {@code int}. */
    public static final int MAX_DISCS = 16;

    private static final int COLUMNS = 7;
    private static final int[][] CHOOSE = pascalsTriangle(MAX_DISCS + COLUMNS);
    private static final int[] FIRST = firstRanks();

    private PositionRank() {}

    /** The same for a position and its mirror image, and for no other. */
    public static int of(long mover, long occupied) {
        return Math.min(rank(mover, occupied), rank(Bits.mirror(mover), Bits.mirror(occupied)));
    }

    /** The number of discs in the position that has this rank. */
    static int discs(int rank) {
        int discs = MAX_DISCS;
        while (FIRST[discs] > rank) {
            discs--;
        }
        return discs;
    }

    private static int rank(long mover, long occupied) {
        int heights = 0;
        int colours = 0;
        int discs = 0;
        int moverDiscs = 0;
        for (int column = 0; column < COLUMNS; column++) {
            if (column > 0) {
                heights += CHOOSE[discs + column - 1][column];
            }
            int own = (int) (mover >>> (Bits.ACROSS * column));
            for (int stack = (int) (occupied >>> (Bits.ACROSS * column)); (stack & 1) != 0; stack >>= 1, own >>= 1) {
                if ((own & 1) != 0) {
                    colours += CHOOSE[discs][++moverDiscs];
                }
                discs++;
            }
        }
        return FIRST[discs] + heights * CHOOSE[discs][discs / 2] + colours;
    }

    private static int[] firstRanks() {
        int[] first = new int[MAX_DISCS + 1];
        for (int discs = 0; discs < MAX_DISCS; discs++) {
            first[discs + 1] = first[discs] + CHOOSE[discs + COLUMNS - 1][COLUMNS - 1] * CHOOSE[discs][discs / 2];
        }
        return first;
    }

    private static int[][] pascalsTriangle(int size) {
        int[][] choose = new int[size][size];
        for (int n = 0; n < size; n++) {
            choose[n][0] = 1;
            for (int k = 1; k <= n; k++) {
                choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            }
        }
        return choose;
    }
}
