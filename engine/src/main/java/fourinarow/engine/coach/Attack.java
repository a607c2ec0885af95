package fourinarow.engine.coach;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Column;
import java.util.Optional;

/**
 * The search for small proofs. It tries every defence, and so is its own proof: it needs no solver and no budget, and
 * gives the same answer on every device. Boards are the attacker's discs and all discs; efforts are {@link Proof}'s.
 */
enum Attack {
    /** Every defence ends in two threats that cannot both be blocked. */
    TACTIC,
    /** Or in a plan that wins. */
    PLAN,
    /** Or in a plan that at least does not lose. */
    HOLD;

    static final int PLAN_EFFORT = 2;
    private static final int QUIET_EFFORT = 3;
    private static final long[] CENTRE_FIRST = Column.CENTRE_FIRST.stream()
            .mapToLong(column -> Bits.column(column.index()))
            .toArray();

    /** The attacker's first disc among {@code cells}, with at most this effort and this many quiet moves; or else 0. */
    long move(long mine, long occupied, long cells, int effort, int quiet) {
        long moves = effort < 1 ? 0 : cells & safeMoves(mine, occupied);
        for (long column : CENTRE_FIRST) {
            long move = moves & column;
            if (move != 0) {
                int cost = effort(mine, occupied, move);
                int quietLeft = quietLeft(quiet, cost);
                if (cost <= effort && quietLeft >= 0 && holds(mine | move, occupied | move, effort - cost, quietLeft)) {
                    return move;
                }
            }
        }
        return 0;
    }

    /** The plan that takes over with the defender to move, if the effort allows for one. */
    Optional<Plan> plan(long mine, long occupied, int effort) {
        return this == TACTIC || effort < PLAN_EFFORT ? Optional.empty() : Pairing.find(mine, occupied, this == HOLD);
    }

    private boolean holds(long mine, long occupied, int effort, int quiet) {
        if (isDecided(mine, occupied) || plan(mine, occupied, effort).isPresent()) {
            return true;
        }
        long replies = safeMoves(mine ^ occupied, occupied);
        for (long column : CENTRE_FIRST) {
            long reply = replies & column;
            if (reply != 0 && move(mine, occupied | reply, Bits.BOARD, effort, quiet) == 0) {
                return false;
            }
        }
        return replies != 0;
    }

    /** Whether the attacker has a threat that must be blocked, and blocking does not help. */
    static boolean isDecided(long mine, long occupied) {
        return fours(mine, occupied) != 0 && safeMoves(mine ^ occupied, occupied) == 0;
    }

    /** A move is quiet unless it threatens four, or is the only one that does not lose at once. */
    static int effort(long mine, long occupied, long move) {
        return fours(mine | move, occupied | move) != 0 || move == safeMoves(mine, occupied) ? 1 : QUIET_EFFORT;
    }

    static int quietLeft(int quiet, int effortOfMove) {
        return effortOfMove == QUIET_EFFORT ? quiet - 1 : quiet;
    }

    /** Where the next disc of these makes four. */
    static long fours(long discs, long occupied) {
        return Bits.threats(discs, occupied) & Bits.playable(occupied);
    }

    static long safeMoves(long discs, long occupied) {
        return Bits.safeMoves(occupied, Bits.threats(discs ^ occupied, occupied));
    }
}
