package fourinarow.engine.sized;

import static fourinarow.engine.sized.Ranks.lossIn;
import static fourinarow.engine.sized.Ranks.winIn;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The search for Pop Out and the largest boards: alpha-beta with a null window, whose target limits its depth.
 *
 * <p>A shortest win never visits a position twice, so repetition within the search changes no rank. Only the boards that
 * have already stood twice do, and they count as draws.
 */
final class ColumnSearch extends BoardSearch {
    /** Proofs of up to so many turns are made again sooner than they are looked up, or their moves rated. */
    private static final int HORIZON = 2;

    private final Rules rules;
    private final Windows windows;
    private final ProofTable table;
    private final ColumnOrder order;
    private final ColumnFollowUp followUp;
    /** By depth, the children of the position on the path. */
    private final List<ColumnNode[]> levels = new ArrayList<>();
    /** The hashes of the boards that have stood twice, in order. */
    private long[] repeated = {};
    /** Keeps what is proved with these boards drawn apart from what is proved with others. */
    private long salt;

    ColumnSearch(Rules rules, ProofTable table) {
        this.rules = rules;
        this.table = table;
        windows = new Windows(rules);
        order = new ColumnOrder(rules, windows);
        followUp = new ColumnFollowUp(rules, windows);
    }

    @Override
    public int probe(Board board, int target) {
        ColumnNode root = new ColumnNode(rules, windows);
        repeated = new long[board.repeated().size()];
        salt = 0;
        for (int i = 0; i < repeated.length; i++) {
            root.become(board.repeated().get(i));
            repeated[i] = root.hash(false);
            salt = (salt + repeated[i]) * 0x9E3779B97F4A7C15L;
        }
        Arrays.sort(repeated);
        root.become(board);
        bound(root);
        lookUp(root);
        return root.answer(target) == UNKNOWN ? visit(root, target, 0) : root.answer(target);
    }

    /** As a probe, where the node's bounds have no answer. */
    private int visit(ColumnNode node, int target, int depth) {
        long nodesBefore = nodes();
        if (!mayVisit()) {
            return UNKNOWN;
        }
        // Pops come second: they cost the most to make, and are seldom the answer.
        int bound = expand(node, drops(node), node.lower, target, depth);
        if (bound != UNKNOWN) {
            bound = expand(node, node.pops(), bound, target, depth);
        }
        if (bound != UNKNOWN && isDeep(target)) {
            table.note(node.hash, target, bound, nodes() - nodesBefore);
        }
        return bound;
    }

    /** Tries a set of moves, where {@code floor} is the best so far. */
    private int expand(ColumnNode node, int candidates, int floor, int target, int depth) {
        ColumnNode[] children = level(depth);
        int refuting = Ranks.refuting(target);
        int best = floor;
        int open = 0;

        // 1. The rules or the table may show that a move reaches the target, or that it cannot.
        for (int moves = candidates; moves != 0 && best < target; moves &= moves - 1) {
            ColumnNode child = children[open];
            child.become(node, Integer.numberOfTrailingZeros(moves));
            bound(child);
            if (repeated.length > 0 && Arrays.binarySearch(repeated, child.hash(false)) >= 0) {
                child.lower = 0;
                child.upper = 0;
            } else if (isDeep(refuting) && child.answer(refuting) == UNKNOWN) {
                lookUp(child);
            }
            int reply = child.answer(refuting);
            if (reply == UNKNOWN && isDeep(target)) {
                open++;
                continue;
            }
            reply = reply == UNKNOWN ? visit(child, refuting, depth + 1) : reply;
            if (reply == UNKNOWN) {
                return UNKNOWN;
            }
            best = Math.max(best, Ranks.ofMove(reply));
        }
        if (open > 1 && best < target) {
            order.rate(node, children, open);
        }

        // 2. Search the others, the most promising first, until one reaches the target.
        for (int next = 0; next < open && best < target; next++) {
            int reply = visit(takeBest(children, next, open), refuting, depth + 1);
            if (reply == UNKNOWN) {
                return UNKNOWN;
            }
            best = Math.max(best, Ranks.ofMove(reply));
        }
        return best;
    }

    /** A drop that lets the other side win at once is left out, unless it may draw by repetition first. */
    private int drops(ColumnNode node) {
        return repeated.length == 0 ? node.safeDrops() : node.drops;
    }

    /** Sets the bounds that need no search. */
    private void bound(ColumnNode node) {
        if (node.winsAtOnce()) {
            node.lower = winIn(1);
            node.upper = winIn(1);
        } else {
            node.lower = node.free == 0 ? 0 : lossIn(node.safeDrops() == 0 ? 1 : 2);
            node.upper = (drops(node) | node.pops()) == 0 ? node.lower : winIn(2);
        }
    }

    private void lookUp(ColumnNode node) {
        if (!rules.popOut()) {
            node.upper = Math.min(node.upper, followUp.ceiling(node));
        }
        node.hash = node.hash(repeated.length == 0) ^ salt;
        int known = table.known(node.hash);
        node.lower = Math.max(node.lower, ProofTable.lower(known));
        node.upper = Math.min(node.upper, ProofTable.upper(known));
    }

    private static boolean isDeep(int target) {
        return Ranks.turns(target) > HORIZON;
    }

    private static ColumnNode takeBest(ColumnNode[] nodes, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            if (nodes[i].rating > nodes[from].rating) {
                ColumnNode better = nodes[i];
                nodes[i] = nodes[from];
                nodes[from] = better;
            }
        }
        return nodes[from];
    }

    private ColumnNode[] level(int depth) {
        if (depth == levels.size()) {
            ColumnNode[] level = new ColumnNode[rules.width()];
            for (int i = 0; i < level.length; i++) {
                level[i] = new ColumnNode(rules, windows);
            }
            levels.add(level);
        }
        return levels.get(depth);
    }
}
