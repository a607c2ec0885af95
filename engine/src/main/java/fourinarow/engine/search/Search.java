package fourinarow.engine.search;

import static fourinarow.engine.search.Tactics.BEYOND_SCORES;
import static fourinarow.engine.search.Tactics.winIn;

import fourinarow.engine.bits.Bits;

/**
 * Answers one kind of question: does the side to move score at least so much? It is alpha-beta with a null window, and
 * allocates nothing. A position is the mover's discs and all discs.
 */
public final class Search {
    /** The answer when the nodes ran out, or the book has no entry. */
    public static final int UNKNOWN = -100;

    /** Told whenever a move that had to be searched reaches its target. The move order is fitted to such moments. */
    public interface Observer {
        void reached(long mover, long occupied, int target, long move, long nodes);
    }

    /** Room for the moves of one position in the arrays below, which hold those of every position on the path. */
    private static final int SLOTS = 8;

    private final long[] moves = new long[42 * SLOTS];
    private final long[] threatsAfter = new long[moves.length];
    private final long[] hashes = new long[moves.length];
    private final int[] bounds = new int[moves.length];
    private final int[] queue = new int[moves.length];

    private final TranspositionTable table;
    private final ScoreIndex book;
    private final Observer observer;
    private final MoveOrder order = new MoveOrder();
    private long nodes;
    private long nodeLimit = Long.MAX_VALUE;

    public Search(TranspositionTable table, ScoreIndex book) {
        this(table, book, (mover, occupied, target, move, cost) -> {});
    }

    public Search(TranspositionTable table, ScoreIndex book, Observer observer) {
        this.observer = observer;
        this.table = table;
        this.book = book;
    }

    /** The positions visited so far. */
    public long nodes() {
        return nodes;
    }

    /** From now on, gives up once it has visited this many more nodes. */
    public void allow(long budget) {
        nodeLimit = nodes + Math.min(budget, Long.MAX_VALUE - nodes);
    }

    /** The exact score of a position that nobody has won, or {@link #UNKNOWN}. The search starts at {@code guess}. */
    public int score(long mover, long occupied, int guess) {
        int lower = -BEYOND_SCORES;
        int upper = BEYOND_SCORES;
        int bound = guess;
        while (lower < upper) {
            int target = Math.max(bound, lower + 1);
            bound = probe(mover, occupied, target);
            if (bound == UNKNOWN) {
                return UNKNOWN;
            } else if (bound >= target) {
                lower = bound;
            } else {
                upper = bound;
            }
        }
        return lower;
    }

    /**
     * A bound on the score of a position that nobody has won, or {@link #UNKNOWN}. If the bound is {@code target} or
     * more, the score is at least the bound; otherwise it is at most the bound.
     */
    public int probe(long mover, long occupied, int target) {
        int discs = Long.bitCount(occupied);
        long threats = Bits.threats(mover, occupied);
        long enemyThreats = Bits.threats(mover ^ occupied, occupied);
        if ((threats & Bits.playable(occupied)) != 0) {
            return winIn(1, discs);
        }
        if (Tactics.safeMoves(occupied, enemyThreats) == 0) {
            return -winIn(1, discs + 1);
        }
        long hash = TranspositionTable.hash(mover, occupied);
        int known = lookUp(mover, occupied, hash);
        if (TranspositionTable.lower(known) >= target) {
            return TranspositionTable.lower(known);
        }
        if (TranspositionTable.upper(known) < target) {
            return TranspositionTable.upper(known);
        }
        return visit(mover, occupied, threats, enemyThreats, hash, target);
    }

    private int lookUp(long mover, long occupied, long hash) {
        int score = book.score(mover, occupied);
        return score == UNKNOWN ? table.bounds(hash) : TranspositionTable.exactly(score);
    }

    /** As {@link #probe}, where the mover cannot win at once, has a safe move, and the table has no answer. */
    private int visit(long mover, long occupied, long threats, long enemyThreats, long hash, int target) {
        if (nodes >= nodeLimit) {
            return UNKNOWN;
        }
        long nodesBefore = nodes++;
        int bound = expand(mover, occupied, threats, enemyThreats, target);
        if (bound >= target) {
            table.store(hash, bound, BEYOND_SCORES, nodes - nodesBefore);
        } else if (bound != UNKNOWN) {
            table.store(hash, -BEYOND_SCORES, bound, nodes - nodesBefore);
        }
        return bound;
    }

    private int expand(long mover, long occupied, long threats, long enemyThreats, int target) {
        int discs = Long.bitCount(occupied);
        long enemy = mover ^ occupied;
        int first = discs * SLOTS;
        int end = first;

        // 1. With a safe move, the mover loses no sooner than to the enemy's second disc from now.
        int floor = -winIn(2, discs + 1);
        if (floor >= target) {
            return floor;
        }

        // 2. Look for a move that reaches the target by the rules alone.
        for (long safe = Tactics.safeMoves(occupied, enemyThreats); safe != 0; safe &= safe - 1) {
            long move = safe & -safe;
            long after = Bits.threats(mover | move, occupied | move);
            if (Tactics.safeMoves(occupied | move, after) == 0) {
                return winIn(2, discs);
            }
            int assured = -ParityRules.ceiling(enemy, occupied | move, after, 1 - target);
            if (assured >= target) {
                return assured;
            }
            moves[end] = move;
            threatsAfter[end] = after;
            hashes[end++] = TranspositionTable.hash(enemy, occupied | move);
        }

        // 3. None of them wins with the second disc from now.
        int ceiling = winIn(3, discs);
        if (ceiling < target) {
            return ceiling;
        }

        // 4. Read all the children's entries before using any, so that their cache misses overlap.
        for (int i = first; i < end; i++) {
            bounds[i] = lookUp(enemy, occupied | moves[i], hashes[i]);
        }

        // 5. An entry may show that its move reaches the target, or that it cannot.
        int best = floor;
        int queued = first;
        for (int i = first; i < end; i++) {
            int atLeast = -TranspositionTable.upper(bounds[i]);
            int atMost = -TranspositionTable.lower(bounds[i]);
            if (atLeast >= target) {
                return atLeast;
            } else if (atMost < target) {
                best = Math.max(best, atMost);
            } else {
                queue[queued++] = i - first;
            }
        }

        // 6. Search the other moves, the most promising first.
        if (queued - first > 1) {
            order.enter(mover, occupied, threats, enemyThreats, target);
            sort(first, queued);
        }
        for (int next = first; next < queued; next++) {
            int i = first + (queue[next] & (SLOTS - 1));
            long move = moves[i];
            long nodesBefore = nodes;
            int reply = visit(enemy, occupied | move, enemyThreats & ~move, threatsAfter[i], hashes[i], 1 - target);
            if (reply == UNKNOWN) {
                return UNKNOWN;
            } else if (-reply >= target) {
                observer.reached(mover, occupied, target, move, nodes - nodesBefore);
                return -reply;
            }
            best = Math.max(best, -reply);
        }
        return best;
    }

    /** Puts each queued move's rating above its slot number, and sorts by insertion, highest first. */
    private void sort(int first, int end) {
        for (int next = first; next < end; next++) {
            int slot = queue[next];
            int rated = order.rate(moves[first + slot], threatsAfter[first + slot]) * SLOTS + slot;
            int place = next;
            for (; place > first && queue[place - 1] < rated; place--) {
                queue[place] = queue[place - 1];
            }
            queue[place] = rated;
        }
    }
}
