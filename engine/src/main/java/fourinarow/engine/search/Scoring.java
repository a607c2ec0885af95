package fourinarow.engine.search;

/** How scores and numbers of turns stand to each other. */
public final class Scoring {
    /** More than any score. */
    public static final int BEYOND_SCORES = 22;

    private Scoring() {}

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
