package fourinarow.engine.search;

import fourinarow.engine.bits.Bits;

/** Guesses which move reaches a target at the least cost. A bad guess costs time, never correctness. */
final class MoveOrder {
    /** Below this age a subtree is large enough to pay for the network wherever it is asked. */
    private static final int ALWAYS_FITTED = 18;
    /** Below this it pays where a move is likely to succeed. Where all fail, their order does not matter. */
    private static final int SOMETIMES_FITTED = 25;
    /** The rule of thumb keeps a say: like choices in like positions make more transpositions. */
    private static final int THUMB_WEIGHT = 20;

    private final MoveNetwork network = new MoveNetwork();
    /** By discs: whether the last position searched there reached its target, as the next one then tends to. */
    private final boolean[] reached = new boolean[42];

    private boolean fitted;
    private long uselessThreats;
    private long underOwnThreats;

    /** Prepares to rate the moves of a position. */
    void enter(long mover, long occupied, long threats, long enemyThreats, int target) {
        int discs = Long.bitCount(occupied);
        uselessThreats = threats | (enemyThreats << 1);
        underOwnThreats = threats >>> 1;
        // A target far from a draw is decided sooner, as if more discs had been dropped.
        int age = discs + Math.max(target - 1, -target);
        fitted = age < (reached[discs] ? SOMETIMES_FITTED : ALWAYS_FITTED);
        if (fitted) {
            network.enter(mover, occupied, threats, enemyThreats, target);
        }
    }

    /** Higher is better. The rule of thumb counts new threats, spoils no old one, and then prefers the centre. */
    int rate(long move, long threatsAfter) {
        int offCentre = Math.abs(Long.numberOfTrailingZeros(move) / Bits.ACROSS - 3);
        int thumb = 4 * Long.bitCount(threatsAfter & ~uselessThreats)
                - 8 * Long.bitCount(move & underOwnThreats)
                - offCentre;
        return fitted ? THUMB_WEIGHT * thumb + network.rate(move, threatsAfter) : thumb;
    }

    void record(int discs, boolean reachedTarget) {
        reached[discs] = reachedTarget;
    }
}
