package fourinarow.engine.search;

import fourinarow.engine.bits.Bits;

/** What can be seen one move ahead, and the scores that it leads to. */
public final class Tactics {
    /** More than any score. */
    public static final int BEYOND_SCORES = 22;

    private Tactics() {}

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
        long playable = Bits.playable(occupied);
        long blocks = playable & enemyThreats;
        if ((blocks & (blocks - 1)) != 0) {
            return 0;
        }
        return (blocks == 0 ? playable : blocks) & ~(enemyThreats >>> 1);
    }

    /** The turns within which the mover must win to reach a target above 0, or through which it must last to reach any other. */
    static int turnsToDecide(int discs, int target) {
        return target > 0 ? winIn(1, discs) - target + 1 : winIn(1, discs + 1) + target;
    }

    /** The score of a side that wins with its {@code nth} disc of the game. */
    static int winWithDisc(int nth) {
        return BEYOND_SCORES - nth;
    }

    /** The score of the side to move after {@code discs} discs, if it wins with its {@code turns}th from now; 0 if it has too few. */
    static int winIn(int turns, int discs) {
        return Math.max(0, winWithDisc(discs / 2 + turns));
    }
}
