package fourinarow.engine.search;

import static fourinarow.engine.bits.Bits.BOARD;
import static fourinarow.engine.bits.Bits.EVEN_ROWS;
import static fourinarow.engine.bits.Bits.ODD_ROWS;

import fourinarow.engine.bits.Bits;

/**
 * Bounds that need no search, because the side that has just moved (the follower) has a whole strategy: answer each of
 * the mover's discs on top of it.
 *
 * <p>The free cells are split into pairs, one above the other. The follower gets the upper cell of every pair: it
 * <em>claims</em> them. A playable cell that is in no pair is answered with another such cell; their number is even.
 * Every cell that is not claimed is <em>conceded</em> to the mover, who in a real game can only get fewer.
 */
final class ParityRules {
    /** The rules have nothing to say. */
    static final int NO_BOUND = Scoring.BEYOND_SCORES;

    private static final long ROWS_1_TO_2 = Bits.BOTTOM * 0b11;
    private static final long ROWS_1_TO_4 = Bits.BOTTOM * 0b1111;

    private ParityRules() {}

    /**
     * The most that the mover can score. Bounds of {@code target} or more are of no use to the caller, and may come
     * back as {@link #NO_BOUND}.
     */
    static int ceiling(long mover, long occupied, long followerThreats, int target) {
        long follower = mover ^ occupied;
        long buried = BOARD & ~occupied & ~Bits.playable(occupied);
        if (Long.bitCount(occupied) % 2 == 0) {
            return claimEven(mover, follower, buried, followerThreats, target);
        }
        int ceiling = target > 0 && !Bits.hasFour(BOARD & ~follower) ? 0 : NO_BOUND;
        for (long odd = followerThreats & ODD_ROWS & buried; odd != 0 && ceiling >= target; odd &= odd - 1) {
            ceiling = oddThreat(mover, follower, buried, followerThreats, odd & -odd, target);
        }
        return ceiling;
    }

    /**
     * Red is to move, so an even number of cells is free, and yellow can claim the even rows.
     *
     * <pre>
     * y y y y y y y
     * r r r r r r r      R, Y  discs
     * y y y r y y y      y     claimed by yellow
     * r r r R r r r      r     conceded to red
     * y y r Y y y y
     * r r Y R r r r
     * </pre>
     */
    private static int claimEven(long red, long yellow, long buried, long threats, int target) {
        return follow(red, yellow, buried & EVEN_ROWS, threats, target);
    }

    /**
     * Yellow is to move, and red has a threat on row 3 or 5. Nothing above it will be played, which takes an odd number
     * of cells out of the game and leaves an even one. Red claims the odd rows of that column, and the even rows elsewhere.
     *
     * <pre>
     * - r r r r r r
     * - y y y y y y      !  red's threat, which it claims
     * - y y y r r r      -  never played
     * ! R R R y y y
     * y Y R Y r r r
     * y Y R Y y y y
     * </pre>
     */
    private static int oddThreat(long yellow, long red, long buried, long threats, long threat, int target) {
        long column = Bits.column(Long.numberOfTrailingZeros(threat) / Bits.ACROSS);
        return follow(yellow, red, buried & (EVEN_ROWS ^ column), threats, target);
    }

    private static int follow(long mover, long follower, long claimed, long threats, int target) {
        // 1. A threat on a claimed cell ends the game there, so nothing above it is played.
        long fatal = threats & claimed;
        long neverPlayed = Bits.above(fatal);
        long moverCells = BOARD & ~(follower | claimed | neverPlayed);

        // 2. Without a line of its own, the follower can promise no more than a draw.
        boolean followerHasLine = fatal != 0 || Bits.hasFour(follower | claimed);
        if (!followerHasLine && target <= 0) {
            return NO_BOUND;
        }

        // 3. Each line that is left to the mover takes a disc for each of its cells, and for each pair below them.
        int ceiling = 0;
        for (long lines = Lines.within(moverCells); lines != 0; lines &= lines - 1) {
            long cells = Lines.cellsOfFirst(lines) & ~mover;
            long answers = Bits.below(cells) & claimed;
            if (!(followerHasLine && winsRace(follower, answers))) {
                int discs = Long.bitCount(mover | cells | (answers >>> 1));
                ceiling = Math.max(ceiling, Scoring.winWithDisc(discs));
                if (ceiling >= target) {
                    return NO_BOUND;
                }
            }
        }
        if (Bits.fours(moverCells, Bits.UP) != 0) {
            return NO_BOUND;
        }

        // 4. If none is left and the follower has one, the follower wins.
        if (ceiling > 0 || !followerHasLine) {
            return ceiling;
        }
        return -slowestWin(follower, claimed, fatal & ~neverPlayed, neverPlayed);
    }

    /**
     * The race check. Before the mover has all the cells of a line, the follower has every claimed cell below them. If
     * those make four, the mover's line comes too late.
     *
     * <pre>
     * r r r r . . .      r  a line conceded to red
     * y y Y Y . . .      y  yellow's answers on the way there
     * . . R R . . .
     * </pre>
     */
    private static boolean winsRace(long follower, long answers) {
        return Bits.hasFour(follower | answers);
    }

    /**
     * The least that the follower scores, however long the mover holds out: 1, and one more for every two cells that are
     * still free when it wins. Those are the cells above the threat that ends the game, and each other threat with the
     * cell below it and those above. Or, where it claims only even rows, the two or four rows above its lowest line.
     */
    private static int slowestWin(long follower, long claimed, long fatal, long neverPlayed) {
        int byThreats = Long.bitCount(fatal) + Long.bitCount(neverPlayed) / 2;
        if (byThreats >= 3 || (claimed & ODD_ROWS) != 0) {
            return byThreats;
        }
        if (!Bits.hasFour(follower | (claimed & ROWS_1_TO_4))) {
            return Math.max(byThreats, 1);
        }
        return Bits.hasFour(follower | (claimed & ROWS_1_TO_2)) ? 3 : 2;
    }
}
