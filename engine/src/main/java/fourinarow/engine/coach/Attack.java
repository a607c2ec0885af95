package fourinarow.engine.coach;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import java.util.Optional;

/**
 * The search for small proofs. It tries every defence, and so is its own proof: it needs no solver and no budget, and
 * gives the same answer on every device. It leaves the slate as it found it. Efforts are {@link Proof}'s.
 */
final class Attack {
    /** What every defence must end in. Each finds all that those before it do. */
    enum Aim {
        /** A threat that cannot be met. */
        TACTIC,
        /** Or a plan that wins. */
        PLAN,
        /** Or a plan that at least does not lose. */
        HOLD
    }

    private static final int PLAN_EFFORT = 2;
    private static final int QUIET_EFFORT = 3;

    private final Slate slate;
    private final int[] centreFirst;

    Attack(Slate slate) {
        this.slate = slate;
        centreFirst =
                Moves.centreFirst(slate.rules()).stream().mapToInt(Moves::of).toArray();
    }

    /** The attacker's first move of the {@code wanted}, with at most this effort and this many quiet moves; or else 0. */
    int move(Aim aim, int wanted, int effort, int quiet) {
        int safe = effort < 1 ? 0 : slate.safeMoves();
        for (int move : centreFirst) {
            if ((move & safe & wanted) != 0) {
                slate.play(move);
                int cost = effort(move, safe);
                int quietLeft = quietLeft(quiet, cost);
                boolean works = cost <= effort && quietLeft >= 0 && holds(aim, effort - cost, quietLeft);
                slate.undo(move);
                if (works) {
                    return move;
                }
            }
        }
        return 0;
    }

    /** The plan that takes over with the defender to move, if the effort allows for one. */
    Optional<Plan> plan(Aim aim, int effort) {
        return aim == Aim.TACTIC || effort < PLAN_EFFORT ? Optional.empty() : Pairing.find(slate, aim == Aim.HOLD);
    }

    private boolean holds(Aim aim, int effort, int quiet) {
        int replies = slate.safeMoves();
        if ((replies == 0 && threatens()) || plan(aim, effort).isPresent()) {
            return true;
        }
        for (int reply : centreFirst) {
            if ((reply & replies) != 0) {
                slate.play(reply);
                boolean fails = move(aim, Moves.ALL, effort, quiet) != 0;
                slate.undo(reply);
                if (!fails) {
                    return false;
                }
            }
        }
        return replies != 0;
    }

    /** Whether the side that has just moved threatens to win at once. */
    boolean threatens() {
        return slate.outcome() == null && slate.wins(slate.toMove().other()) != 0;
    }

    /** Of the move just played. It is quiet unless it threatens to win, or was the only one that is {@code safe}. */
    int effort(int move, int safe) {
        return move == safe || threatens() ? 1 : QUIET_EFFORT;
    }

    static int quietLeft(int quiet, int effortOfMove) {
        return effortOfMove == QUIET_EFFORT ? quiet - 1 : quiet;
    }
}
