package fourinarow.engine.sized;

/**
 * One scale for the results of every game, on which more is better for the side to move: 0 is a draw, and the sooner a
 * win the higher. Unlike a score, a rank does not depend on the discs that are left.
 */
public final class Ranks {
    /** The longest win that has a rank of its own. All longer ones share the rank 1. */
    public static final int MAX_TURNS = 61;

    private static final int WON = MAX_TURNS + 2;

    private Ranks() {}

    /** The side to move wins with its {@code turns}th move from now. */
    public static int winIn(int turns) {
        return WON - turns;
    }

    /** The other side wins with its {@code turns}th move from now. */
    public static int lossIn(int turns) {
        return -winIn(turns);
    }

    /** The winner's moves, for a rank other than 0. */
    public static int turns(int rank) {
        return WON - Math.abs(rank);
    }

    /** The rank of a move, given that of the position after it. */
    public static int ofMove(int reply) {
        return reply < -1 ? -reply - 1 : -reply;
    }

    /** A move reaches {@code target} just if the position after it does not reach this. */
    public static int refuting(int target) {
        return target > 0 ? -target : 1 - target;
    }
}
