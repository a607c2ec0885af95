package fourinarow.engine.search;

import static fourinarow.engine.search.Scoring.BEYOND_SCORES;
import static fourinarow.engine.search.Scoring.winIn;

import fourinarow.engine.bits.Bits;

/**
 * Answers one kind of question: does the side to move score at least so much? It is alpha-beta with a null window, and
 * allocates nothing. A position is the mover's discs and all discs.
 */
public final class Search {
    /** The answer when the nodes ran out. */
    public static final int UNKNOWN = -100;

    /** Told what each position's search has proved, and at what cost. The book and the move order are made from this. */
    public interface Observer {
        void proved(long mover, long occupied, int target, int bound, long nodes);
    }

    /** Room for the moves of one position in the arrays below, which hold those of every position on the path. */
    private static final int SLOTS = 8;

    private static final int LATE_DISCS = 22;

    private final long[] moves = new long[42 * SLOTS];
    private final long[] threatsAfter = new long[moves.length];
    private final long[] hashes = new long[moves.length];
    private final int[] bounds = new int[moves.length];
    /** The moves still to be searched, each as its rating times {@link #SLOTS} plus its slot. */
    private final int[] queue = new int[moves.length];

    private final TranspositionTable table;
    private final TranspositionTable lateTable;
    private final BookIndex book;
    private final Observer observer;
    private final MoveOrder order = new MoveOrder();
    private long nodes;
    private long nodeLimit = Long.MAX_VALUE;

    public Search(TranspositionTable table, BookIndex book) {
        this(table, book, (mover, occupied, target, bound, cost) -> {});
    }

    public Search(TranspositionTable table, BookIndex book, Observer observer) {
        this.table = table;
        this.lateTable = table.cacheSized();
        this.book = book;
        this.observer = observer;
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
        int known = lookUp(mover, occupied);
        int lower = Math.max(Bounds.lower(known), -BEYOND_SCORES);
        int upper = Math.min(Bounds.upper(known), BEYOND_SCORES);
        int bound = Math.min(guess, upper);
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
     * more, the score is at least the bound; otherwise it is at most the bound. The target is from -22 to 22.
     */
    public int probe(long mover, long occupied, int target) {
        int discs = Long.bitCount(occupied);
        long threats = Bits.threats(mover, occupied);
        long enemyThreats = Bits.threats(mover ^ occupied, occupied);
        if ((threats & Bits.playable(occupied)) != 0) {
            return winIn(1, discs);
        }
        if (Bits.safeMoves(occupied, enemyThreats) == 0) {
            return -winIn(1, discs + 1);
        }
        int known = lookUp(mover, occupied);
        if (Bounds.lower(known) >= target) {
            return Bounds.lower(known);
        }
        if (Bounds.upper(known) < target) {
            return Bounds.upper(known);
        }
        return visit(mover, occupied, threats, enemyThreats, TranspositionTable.hash(mover, occupied), target);
    }

    private int lookUp(long mover, long occupied) {
        int inTable = tableFor(Long.bitCount(occupied)).bounds(TranspositionTable.hash(mover, occupied));
        return Bounds.both(inTable, book.bounds(mover, occupied));
    }

    /** Late positions are many, cheap and soon forgotten: a trip to main memory would cost more than it saves. */
    private TranspositionTable tableFor(int discs) {
        return discs < LATE_DISCS ? table : lateTable;
    }

    /** As {@link #probe}, where the mover cannot win at once, has a safe move, and the table has no answer. */
    private int visit(long mover, long occupied, long threats, long enemyThreats, long hash, int target) {
        if (nodes >= nodeLimit) {
            return UNKNOWN;
        }
        long nodesBefore = nodes++;
        int bound = expand(mover, occupied, threats, enemyThreats, target);
        if (bound != UNKNOWN) {
            tableFor(Long.bitCount(occupied)).store(hash, Bounds.proved(bound, target), nodes - nodesBefore);
            observer.proved(mover, occupied, target, bound, nodes - nodesBefore);
        }
        return bound;
    }

    private int expand(long mover, long occupied, long threats, long enemyThreats, int target) {
        int discs = Long.bitCount(occupied);
        long enemy = mover ^ occupied;
        int first = discs * SLOTS;
        int end = first;

        // 1. Close to the horizon, simply try everything.
        int turns = Scoring.turnsToDecide(discs, target);
        if (turns <= Horizon.TURNS) {
            return decide(mover, occupied, threats, enemyThreats, target, turns);
        }

        // 2. Look for a move that reaches the target by the rules alone.
        for (long safe = Bits.safeMoves(occupied, enemyThreats); safe != 0; safe &= safe - 1) {
            long move = safe & -safe;
            long after = Bits.threats(mover | move, occupied | move);
            if (Bits.safeMoves(occupied | move, after) == 0) {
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

        // 3. What is known of a child may show that its move reaches the target.
        int assured = lookUpChildren(enemy, occupied, first, end);
        if (assured >= target) {
            return assured;
        }

        // 4. Or that it cannot. The others are queued, without a branch for the processor to guess wrong.
        int floor = -winIn(2, discs + 1);
        int best = floor;
        int queued = first;
        for (int i = first; i < end; i++) {
            int atMost = -Bounds.lower(bounds[i]);
            int allOnesIfShort = (atMost - target) >> 31;
            best = Math.max(best, (atMost & allOnesIfShort) | (floor & ~allOnesIfShort));
            queue[queued] = i - first;
            queued += 1 + allOnesIfShort;
        }

        // 5. Rate them, if there is a choice.
        if (queued - first > 1) {
            order.enter(mover, occupied, threats, enemyThreats, target);
            for (int next = first; next < queued; next++) {
                int i = first + queue[next];
                queue[next] += SLOTS * order.rate(moves[i], threatsAfter[i]);
            }
        }

        // 6. Search them, the most promising first, until one reaches the target.
        for (int next = first; next < queued && best < target; next++) {
            int i = first + takeBest(next, queued);
            long move = moves[i];
            int reply = visit(enemy, occupied | move, enemyThreats & ~move, threatsAfter[i], hashes[i], 1 - target);
            if (reply == UNKNOWN) {
                return UNKNOWN;
            }
            best = Math.max(best, -reply);
        }
        order.record(discs, best >= target);
        return best;
    }

    private static int decide(long mover, long occupied, long threats, long enemyThreats, int target, int turns) {
        if (turns < 2) {
            // The mover cannot win at once and has a safe move, so no line comes before either side's second disc.
            int discs = Long.bitCount(occupied);
            return target > 0 ? winIn(2, discs) : -winIn(2, discs + 1);
        }
        boolean reached = target > 0
                ? Horizon.wins(mover, occupied, threats, turns)
                : Horizon.isHeld(mover ^ occupied, occupied, enemyThreats, turns);
        return reached ? target : target - 1;
    }

    /** Fills in the children's bounds, and returns the most that they assure the mover of. */
    private int lookUpChildren(long enemy, long occupied, int first, int end) {
        int discs = Long.bitCount(occupied) + 1;
        TranspositionTable children = tableFor(discs);
        int assured = -BEYOND_SCORES;
        // No branch here depends on an entry, so the cache misses overlap.
        for (int i = first; i < end; i++) {
            bounds[i] = children.bounds(hashes[i]);
            if (discs <= book.maxDiscs()) {
                bounds[i] = Bounds.both(bounds[i], book.bounds(enemy, occupied | moves[i]));
            }
            assured = Math.max(assured, -Bounds.upper(bounds[i]));
        }
        return assured;
    }

    /** The slot of the best move in a stretch of the queue. The others are left after its first place. */
    private int takeBest(int first, int end) {
        int best = queue[first];
        for (int i = first + 1; i < end; i++) {
            int other = queue[i];
            queue[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        return best & (SLOTS - 1);
    }
}
