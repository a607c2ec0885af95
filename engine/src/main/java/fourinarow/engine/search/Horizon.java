package fourinarow.engine.search;

import fourinarow.engine.bits.Bits;

/**
 * The last few turns before a target is out of reach. Most positions of a search are here, and each is decided sooner
 * than it could be looked up, so there is no table, no parity and no move order, and they do not count as nodes.
 *
 * <p>The side to move cannot win at once. {@code turns} is 2 or more, and the attacker has that many discs left.
 */
final class Horizon {
    /** Any further, and the table and the move order earn their cost. */
    static final int TURNS = 3;

    private static final long TOP_ROW = Bits.BOTTOM << 5;

    private Horizon() {}

    /** Whether the attacker, who is to move, can force a line within so many turns. */
    static boolean wins(long attacker, long occupied, long threats, int turns) {
        if (turns == 2) {
            return winsInTwo(attacker, occupied, threats);
        }
        for (long moves = safeFor(attacker, occupied); moves != 0; moves &= moves - 1) {
            long move = moves & -moves;
            if (!isHeld(attacker | move, occupied | move, Bits.threats(attacker | move, occupied | move), turns - 1)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the defender, who is to move, can get through so many turns of the attacker's. */
    static boolean isHeld(long attacker, long occupied, long threats, int turns) {
        for (long moves = Bits.safeMoves(occupied, threats); moves != 0; moves &= moves - 1) {
            long move = moves & -moves;
            if (!wins(attacker, occupied | move, threats & ~move, turns)) {
                return true;
            }
        }
        return false;
    }

    private static boolean winsInTwo(long attacker, long occupied, long threats) {
        for (long moves = finishers(attacker, occupied, threats); moves != 0; moves &= moves - 1) {
            long move = moves & -moves;
            boolean noReply = Bits.safeMoves(occupied | move, Bits.threats(attacker | move, occupied | move)) == 0;
            if (noReply && (move & safeFor(attacker, occupied)) != 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * The only moves that can leave the defender without a safe reply.
     *
     * <pre>
     * . . . . . . f
     * . . . . . . Y      t  makes a threat of red's on another playable cell
     * . . . ! . . Y      u  is one or two cells under a threat, !
     * . Y . ! R R R      f  fills its column
     * t R R u Y R Y
     * Y Y R Y R Y R
     * </pre>
     *
     * After any other move, no threat outside its column is playable, and the cell on top of it is a safe reply.
     */
    private static long finishers(long attacker, long occupied, long threats) {
        long playable = Bits.playable(occupied);
        return playable & (Bits.threats(attacker | playable, occupied) | (threats >>> 1) | (threats >>> 2) | TOP_ROW);
    }

    private static long safeFor(long attacker, long occupied) {
        return Bits.safeMoves(occupied, Bits.threats(attacker ^ occupied, occupied));
    }
}
