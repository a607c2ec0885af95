package fourinarow.engine.sized;

/**
 * The horizon of {@link PackedSearch}: wins within a few turns, which are found sooner than they could be looked up.
 * The side to move cannot win at once, and the attacker has {@code turns} discs left, 2 or more.
 */
final class ShortWins {
    static final int TURNS = 3;

    private final Packing packing;

    ShortWins(Packing packing) {
        this.packing = packing;
    }

    /** Whether the attacker, who is to move, can force a line within so many turns. */
    boolean byMover(long attacker, long occupied, long threats, int turns) {
        long moves = turns == 2 ? finishers(attacker, occupied, threats) : safeFor(attacker, occupied);
        for (; moves != 0; moves &= moves - 1) {
            long move = Long.lowestOneBit(moves);
            long after = packing.threats(attacker | move, occupied | move);
            if (turns == 2
                    ? packing.safeMoves(occupied | move, after) == 0 && (move & safeFor(attacker, occupied)) != 0
                    : byWaiter(attacker | move, occupied | move, after, turns - 1)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the attacker, who has just moved, can force a line within so many turns. */
    boolean byWaiter(long attacker, long occupied, long threats, int turns) {
        long replies = packing.safeMoves(occupied, threats);
        while (replies != 0) {
            long reply = Long.lowestOneBit(replies);
            if (!byMover(attacker, occupied | reply, threats & ~reply, turns)) {
                return false;
            }
            replies ^= reply;
        }
        return true;
    }

    /**
     * The only moves that can leave no safe reply: they make a playable threat in another column, lie one or two cells
     * under a threat, or fill their column. After any other, the cell on top is safe.
     */
    private long finishers(long attacker, long occupied, long threats) {
        long playable = packing.playable(occupied);
        return playable
                & (packing.threats(attacker | playable, occupied) | threats >>> 1 | threats >>> 2 | packing.top);
    }

    private long safeFor(long attacker, long occupied) {
        return packing.safeMoves(occupied, packing.threats(attacker ^ occupied, occupied));
    }
}
