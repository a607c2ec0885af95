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
    private final Rules rules;
    private final Windows windows;
    private final ProofTable table;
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
        if (root.lower >= target) {
            return root.lower;
        }
        return root.upper < target ? root.upper : visit(root, target, 0);
    }

    /** As a probe, where the node's bounds have no answer. */
    private int visit(ColumnNode node, int target, int depth) {
        long nodesBefore = nodes();
        if (!mayVisit()) {
            return UNKNOWN;
        }
        int bound = expand(node, target, depth);
        if (bound != UNKNOWN && isWorthKeeping(target)) {
            table.note(node.hash, target, bound, nodes() - nodesBefore);
        }
        return bound;
    }

    private int expand(ColumnNode node, int target, int depth) {
        ColumnNode[] children = level(depth);
        int refuting = Ranks.refuting(target);
        int best = node.lower;
        int open = 0;

        // 1. The rules or the table may show that a move reaches the target, or that it cannot.
        for (int moves = moves(node); moves != 0; moves &= moves - 1) {
            ColumnNode child = children[open];
            child.become(node, Integer.numberOfTrailingZeros(moves));
            bound(child);
            if (repeated.length > 0 && Arrays.binarySearch(repeated, child.hash(false)) >= 0) {
                child.lower = 0;
                child.upper = 0;
            } else if (child.lower < refuting && child.upper >= refuting && isWorthKeeping(refuting)) {
                lookUp(child);
            }
            if (child.upper < refuting) {
                return Ranks.ofMove(child.upper);
            } else if (child.lower >= refuting) {
                best = Math.max(best, Ranks.ofMove(child.lower));
            } else {
                child.rating = rate(child);
                open++;
            }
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
    private int moves(ColumnNode node) {
        return node.pops | (repeated.length == 0 ? node.safeDrops : node.drops);
    }

    /** Sets the bounds that need no search. */
    private void bound(ColumnNode node) {
        if (node.winsAtOnce) {
            node.lower = winIn(1);
            node.upper = winIn(1);
        } else {
            node.lower = node.free == 0 ? 0 : lossIn(node.safeDrops == 0 ? 1 : 2);
            node.upper = moves(node) == 0 ? node.lower : winIn(2);
        }
    }

    private void lookUp(ColumnNode node) {
        node.hash = node.hash(repeated.length == 0) ^ salt;
        int known = table.known(node.hash);
        node.lower = Math.max(node.lower, ProofTable.lower(known));
        node.upper = Math.min(node.upper, ProofTable.upper(known));
    }

    /** The shortest proofs are made again sooner than they are looked up. */
    private static boolean isWorthKeeping(int target) {
        return Ranks.turns(target) > 2;
    }

    private int rate(ColumnNode child) {
        int offCentre = Math.abs(2 * (child.move % ColumnNode.POP) - rules.width() + 1);
        return 8 * child.enemyThreats()
                - 2 * Integer.bitCount(child.safeDrops)
                - offCentre
                - (child.move >= ColumnNode.POP ? 8 : 0);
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
            ColumnNode[] level = new ColumnNode[2 * rules.width()];
            for (int i = 0; i < level.length; i++) {
                level[i] = new ColumnNode(rules, windows);
            }
            levels.add(level);
        }
        return levels.get(depth);
    }
}
