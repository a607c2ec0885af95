package fourinarow.engine.opponent;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.slate.Evaluation;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;

/**
 * An alpha-beta search to a fixed depth. It sees every win and loss within that many moves, prefers the sooner win and
 * the later loss, and leaves the rest to the {@link Evaluation}. The side to move must have no win in one.
 */
final class Lookahead {
    /** The rating of a win, less the moves until it comes. Far above any evaluation. */
    private static final int WIN = 10_000;

    private static final int MOST_DEPTH = 44;
    private static final int DECIDED = WIN - MOST_DEPTH - 2;

    /** Evaluations this close are alike: the difference is less than one disc nearer the middle for each side. */
    private static final int ALIKE = 2;

    private final boolean weary;
    private final Evaluation evaluation;
    private final int[] centreFirst;
    // The sorted moves of each node on the current path, and what they are sorted by.
    private final int[] moves;
    private final int[] promise;
    private final int[] killers = new int[MOST_DEPTH];
    private long nodesLeft;

    /** @param weary whether to pop only for a win that it sees, or against a loss, so that the game comes to an end */
    Lookahead(Rules rules, boolean weary) {
        this.weary = weary;
        evaluation = new Evaluation(rules);
        centreFirst = Moves.centreFirst(rules).stream().mapToInt(Moves::of).toArray();
        moves = new int[MOST_DEPTH * centreFirst.length];
        promise = new int[centreFirst.length];
    }

    /** The set of moves rated best, all alike, looking {@code depth} moves ahead. */
    int best(Slate slate, int depth) {
        nodesLeft = Long.MAX_VALUE;
        return rate(slate, slate.legalMoves(), depth);
    }

    /** The same among some moves, for the greatest depth that about {@code nodes} nodes reach, and no less than {@code leastDepth}. */
    int deepest(Slate slate, int among, int leastDepth, int mostDepth, long nodes) {
        nodesLeft = Long.MAX_VALUE;
        int best = rate(slate, among, leastDepth);
        nodesLeft = nodes;
        for (int depth = leastDepth + 2;
                depth <= Math.min(mostDepth, MOST_DEPTH) && Integer.bitCount(among) > 1;
                depth += 2) {
            int deeper = rate(slate, among, depth);
            if (nodesLeft < 0) {
                break;
            }
            best = deeper;
        }
        return best;
    }

    private int rate(Slate slate, int among, int depth) {
        int[] ratings = new int[centreFirst.length];
        int best = -WIN;
        for (int i = 0; i < ratings.length; i++) {
            int move = centreFirst[i];
            ratings[i] = (among & move) != 0 ? rateFirstMove(slate, move, depth, alike(best)) : -2 * WIN;
            best = Math.max(best, ratings[i]);
        }
        int alike = 0;
        for (int i = 0; i < ratings.length; i++) {
            alike |= ratings[i] >= alike(best) ? centreFirst[i] : 0;
        }
        return alike;
    }

    /** The lowest rating that is as good as {@code best}. */
    private static int alike(int best) {
        return Math.abs(best) >= DECIDED ? best : best - ALIKE;
    }

    /** Exact from {@code floor} up. */
    private int rateFirstMove(Slate slate, int move, int depth, int floor) {
        if (!weary || !Moves.first(move).isPop()) {
            return rateMove(slate, move, 0, depth, floor - 1, WIN);
        }
        int rating = rateMove(slate, move, 0, depth, -WIN, WIN);
        return Math.abs(rating) >= DECIDED ? rating : rating - WIN / 2;
    }

    /** For the side that makes it, {@code ply} moves into the search; a bound if outside the window. */
    private int rateMove(Slate slate, int move, int ply, int depth, int alpha, int beta) {
        // Within the search, only drops that are safe are tried.
        boolean unchecked = ply == 0 || move > Moves.DROPS;
        if (depth == 1 && !unchecked && slate.legalMoves() != move) {
            // Most nodes are these, and they need not be played.
            nodesLeft--;
            return evaluation.afterDrop(slate, Integer.numberOfTrailingZeros(move));
        }
        slate.play(move);
        int rating;
        if (slate.outcome() != null) {
            rating = slate.outcome() == Outcome.DRAW ? 0 : -(WIN - ply - 1);
        } else if (unchecked && slate.wins(slate.toMove()) != 0) {
            rating = -(WIN - ply - 2);
        } else {
            rating = -search(slate, ply + 1, depth - 1, -beta, -alpha);
        }
        slate.undo(move);
        return rating;
    }

    /** The rating for the side to move, who has no win in one. */
    private int search(Slate slate, int ply, int depth, int alpha, int beta) {
        if (--nodesLeft < 0) {
            return 0;
        }
        if (depth == 0) {
            return evaluation.of(slate);
        }
        int wanted = slate.safeDrops() | (slate.legalMoves() & ~Moves.DROPS);
        int best = -(WIN - ply - 2);
        // What was best in the last position at this ply is often good enough here, and then nothing need be sorted.
        int killer = killers[ply] & wanted;
        if (killer != 0) {
            best = Math.max(best, rateMove(slate, killer, ply, depth, alpha, beta));
        }
        int first = ply * centreFirst.length;
        int count = best < beta ? sort(slate, wanted ^ killer, depth, first) : 0;
        for (int i = first; i < first + count && best < beta; i++) {
            int rating = rateMove(slate, moves[i], ply, depth, Math.max(alpha, best), beta);
            if (rating > best) {
                best = rating;
                killers[ply] = rating > alpha ? moves[i] : killers[ply];
            }
        }
        return best;
    }

    /** Lists the moves from {@code first}, the drops that make the most threats ahead, and counts them. */
    private int sort(Slate slate, int wanted, int depth, int first) {
        int count = 0;
        for (int move : centreFirst) {
            if ((wanted & move) == 0) {
                continue;
            }
            // Just above the leaves, counting threats would cost as much as the search that it saves.
            int threats = depth == 1 || move > Moves.DROPS
                    ? 0
                    : evaluation.threatsAfterDrop(slate, Integer.numberOfTrailingZeros(move));
            int at = count++;
            for (; at > 0 && promise[at - 1] < threats; at--) {
                promise[at] = promise[at - 1];
                moves[first + at] = moves[first + at - 1];
            }
            promise[at] = threats;
            moves[first + at] = move;
        }
        return count;
    }
}
