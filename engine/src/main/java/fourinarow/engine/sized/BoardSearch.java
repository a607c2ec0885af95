package fourinarow.engine.sized;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;

/** Answers one kind of question within a budget of nodes: is a board's {@link Ranks rank} at least so much? */
public abstract class BoardSearch {
    /** The answer when the nodes ran out. */
    public static final int UNKNOWN = -100;

    private long nodes;
    private long nodeLimit = Long.MAX_VALUE;

    /** The quickest search for a game. A table serves one game only. */
    public static BoardSearch of(Rules rules, ProofTable table) {
        return rules.popOut() || !Packing.fits(rules) ? new ColumnSearch(rules, table) : new PackedSearch(rules, table);
    }

    /**
     * A bound on the rank of a board that is not over, or {@link #UNKNOWN}. If the bound is {@code target} or more, the
     * rank is at least the bound; otherwise it is at most the bound.
     */
    public abstract int probe(Board board, int target);

    /** The positions visited so far. */
    public final long nodes() {
        return nodes;
    }

    /** From now on, gives up once it has visited this many more nodes. */
    public final void allow(long budget) {
        nodeLimit = nodes + Math.min(budget, Long.MAX_VALUE - nodes);
    }

    /** Counts a node, unless the budget is spent. */
    final boolean mayVisit() {
        if (nodes >= nodeLimit) {
            return false;
        }
        nodes++;
        return true;
    }
}
