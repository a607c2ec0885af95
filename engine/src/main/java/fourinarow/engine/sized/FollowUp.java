package fourinarow.engine.sized;

/**
 * Bounds that need no search, because the side that has just moved (the follower) can answer every disc on top of it.
 *
 * <p>The free cells of each column are paired from the top down, and the follower <em>claims</em> the upper cell of each
 * pair. That may leave a playable cell unpaired, and the follower answers one such with another. So it works whenever
 * an even number of cells is in play. With an even number of rows this is claimeven; with an odd one the odd rows are claimed.
 */
final class FollowUp {
    /** The rule has nothing to say. */
    static final int NO_BOUND = 63;

    private final Packing packing;
    /** The top row, and every second one below it. */
    private final long upperRows;

    private final int[] steps;
    /** The line along each step that starts at bit 0. */
    private final long[] shapes = new long[4];

    FollowUp(Packing packing) {
        this.packing = packing;
        int height = packing.across - 1;
        upperRows = Packing.repeat(packing.bottom << ((height - 1) % 2), 2, (height + 1) / 2);
        steps = new int[] {packing.across, packing.across - 1, packing.across + 1, 1};
        for (int i = 0; i < steps.length; i++) {
            shapes[i] = Packing.repeat(1, steps[i], packing.line);
        }
    }

    /** The most that the mover can score. A bound of {@code target} or more may come back as {@link #NO_BOUND}. */
    int ceiling(long mover, long occupied, long followerThreats, int target) {
        long free = packing.all & ~occupied;
        long buried = free & ~packing.playable(occupied);
        if (Long.bitCount(free) % 2 == 0) {
            return follow(mover, occupied, buried & upperRows, followerThreats, target);
        }
        // A threat with an odd number of cells above it takes those out of play, if its column is paired from it down.
        int ceiling = NO_BOUND;
        for (long odd = followerThreats & buried & ~upperRows; odd != 0 && ceiling >= target; odd &= odd - 1) {
            long threat = Long.lowestOneBit(odd);
            long column = threat | packing.above(threat) | packing.below(threat);
            ceiling = follow(mover, occupied, buried & (upperRows ^ column), followerThreats, target);
        }
        return ceiling;
    }

    private int follow(long mover, long occupied, long claimed, long threats, int target) {
        // 1. A threat on a claimed cell ends the game there, so nothing above it is played.
        long follower = mover ^ occupied;
        long neverPlayed = packing.above(threats & claimed);
        long conceded = packing.all & ~(follower | claimed | neverPlayed);

        // 2. Without a line of its own, the follower can promise no more than a draw.
        boolean followerWins = neverPlayed != 0 || packing.hasLine(follower | claimed);
        if (!followerWins && target <= 0) {
            return NO_BOUND;
        }

        // 3. A line of the mover's takes a disc for each of its cells and each pair below them. It comes too late if
        // the answers to those discs make a line.
        int free = Long.bitCount(packing.all & ~occupied);
        int ceiling = 0;
        for (int i = 0; i < steps.length; i++) {
            for (long starts = packing.starts(conceded, steps[i]); starts != 0; starts &= starts - 1) {
                long needed = shapes[i] * Long.lowestOneBit(starts) & ~mover;
                long answers = packing.below(needed) & claimed;
                if (!followerWins || !packing.hasLine(follower | answers)) {
                    ceiling = Math.max(ceiling, PackedNode.winIn(Long.bitCount(needed | answers >>> 1), free));
                    if (ceiling >= target) {
                        return NO_BOUND;
                    }
                }
            }
        }
        if (ceiling > 0 || !followerWins) {
            return ceiling;
        }

        // 4. The follower wins. The cells above its threats are then still free, and all threats but one, each with the
        // cell below it.
        return -Math.max(1, Long.bitCount(threats & claimed & ~neverPlayed) + Long.bitCount(neverPlayed) / 2);
    }
}
