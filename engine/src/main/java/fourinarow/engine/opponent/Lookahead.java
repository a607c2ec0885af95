package fourinarow.engine.opponent;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * An alpha-beta search to a fixed depth. It sees every win and loss within that many discs, prefers the sooner win and
 * the later loss, and leaves the rest to the {@link Evaluation}. The side to move must have no win in one.
 */
final class Lookahead {
    /** The rating of a win, less the discs on the board when it comes. Far above any evaluation. */
    private static final int WIN = 10_000;

    private static final int DECIDED = WIN - Position.CELLS;

    /** Evaluations this close are alike: the difference is less than one disc nearer the middle for each side. */
    private static final int ALIKE = 2;

    private static final int[] CENTRE_FIRST = {3, 2, 4, 1, 5, 0, 6};
    private static final int WIDTH = CENTRE_FIRST.length;

    // The sorted moves of each node on the current path, and what they are sorted by.
    private final long[] moves = new long[Position.CELLS * WIDTH];
    private final int[] promise = new int[WIDTH];
    private final Sight sight;
    private long nodesLeft;

    private Lookahead(Sight sight, long nodes) {
        this.sight = sight;
        nodesLeft = nodes;
    }

    /** The moves rated best, all alike, looking {@code depth} discs ahead. */
    static List<Column> best(Position position, int depth, Sight sight) {
        return new Lookahead(sight, Long.MAX_VALUE).rate(position, depth);
    }

    /** The same for the greatest depth that about {@code nodes} nodes reach, and no less than {@code leastDepth}. */
    static List<Column> deepest(Position position, int leastDepth, Sight sight, long nodes) {
        List<Column> best = best(position, leastDepth, sight);
        Lookahead search = new Lookahead(sight, nodes);
        for (int depth = leastDepth + 2; depth <= Position.CELLS - position.discCount() + 1; depth += 2) {
            List<Column> deeper = search.rate(position, depth);
            if (search.nodesLeft < 0) {
                break;
            }
            best = deeper;
        }
        return best;
    }

    private List<Column> rate(Position position, int depth) {
        int[] ratings = new int[WIDTH];
        int best = -WIN;
        for (int index : CENTRE_FIRST) {
            Column column = Column.ALL.get(index);
            ratings[index] = position.canPlay(column) ? rateMove(position.play(column), depth, alike(best)) : -2 * WIN;
            best = Math.max(best, ratings[index]);
        }
        List<Column> columns = new ArrayList<>();
        for (Column column : Column.ALL) {
            if (ratings[column.index()] >= alike(best)) {
                columns.add(column);
            }
        }
        return columns;
    }

    /** The lowest rating that is as good as {@code best}. */
    private static int alike(int best) {
        return Math.abs(best) >= DECIDED ? best : best - ALIKE;
    }

    /** Exact from {@code floor} up. */
    private int rateMove(Position after, int depth, int floor) {
        long theirs = after.discs(after.toMove());
        if ((Tactics.playable(after) & sight.threats(theirs, after.occupied())) != 0) {
            return -(WIN - after.discCount() - 1);
        }
        return -search(theirs, after.occupied(), depth - 1, -WIN, 1 - floor);
    }

    /** The rating for the side to move, who has {@code mine} and no win in one; a bound if outside the window. */
    private int search(long mine, long occupied, int depth, int alpha, int beta) {
        int discs = Long.bitCount(occupied);
        if (--nodesLeft < 0 || discs == Position.CELLS) {
            return 0;
        }
        if (depth == 0) {
            return Evaluation.of(mine, occupied, sight);
        }
        long theirs = mine ^ occupied;
        long safe = Bits.safeMoves(occupied, sight.threats(theirs, occupied));
        if (safe == 0) {
            return -(WIN - discs - 2);
        }
        int first = discs * WIDTH;
        int count = sort(safe, mine, occupied, depth, first);
        int best = -WIN;
        for (int i = first; i < first + count && best < beta; i++) {
            best = Math.max(best, -search(theirs, occupied | moves[i], depth - 1, -beta, -Math.max(alpha, best)));
        }
        return best;
    }

    /** Lists the moves from {@code first}, those that leave the most threats ahead, and counts them. */
    private int sort(long cells, long mine, long occupied, int depth, int first) {
        int count = 0;
        for (int index : CENTRE_FIRST) {
            long move = cells & Bits.column(index);
            if (move == 0) {
                continue;
            }
            // Just above the leaves, counting threats would cost as much as the search that it saves.
            int threats = depth == 1 ? 0 : Long.bitCount(sight.threats(mine | move, occupied | move));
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
