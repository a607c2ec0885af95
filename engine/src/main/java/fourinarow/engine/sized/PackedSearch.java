package fourinarow.engine.sized;

import static fourinarow.engine.sized.PackedNode.winIn;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;

/**
 * The search for games without pops whose board fits one {@code long}: alpha-beta with a null window. Inside it works in
 * scores, which are the same for a result wherever on the path it is seen from.
 */
final class PackedSearch extends BoardSearch {
    private static final int LATE_FREE = 20;
    private static final int MIRRORED_DISCS = 16;
    private static final int LATE_BUCKETS = 1 << 15;

    private final Packing packing;
    private final ShortWins shortWins;
    private final FollowUp followUp;
    private final PackedOrder order;
    private final ProofTable table;
    private final ProofTable lateTable = new ProofTable(LATE_BUCKETS);
    /** By free cells, the children of the position on the path. */
    private final PackedNode[][] levels;

    PackedSearch(Rules rules, ProofTable table) {
        this.table = table;
        packing = new Packing(rules);
        shortWins = new ShortWins(packing);
        followUp = new FollowUp(packing);
        order = new PackedOrder(packing);
        levels = new PackedNode[rules.cells() + 1][rules.width()];
        for (PackedNode[] level : levels) {
            for (int i = 0; i < level.length; i++) {
                level[i] = new PackedNode();
            }
        }
    }

    @Override
    public int probe(Board board, int target) {
        PackedNode root = new PackedNode();
        long enemy = packing.discs(board, board.toMove().other());
        root.mover = packing.discs(board, board.toMove());
        root.occupied = root.mover | enemy;
        root.free = Long.bitCount(packing.all & ~root.occupied);
        root.threats = packing.threats(root.mover, root.occupied);
        root.enemyThreats = packing.threats(enemy, root.occupied);
        root.scope = packing.inLines(packing.all & ~enemy);
        root.enemyScope = packing.inLines(packing.all & ~root.mover);
        root.hash = hash(root);
        int turns = Ranks.turns(target);
        int score = probe(root, target > 0 ? Math.max(1, winIn(turns, root.free)) : -winIn(turns, root.free - 1));
        if (score == UNKNOWN || score == 0) {
            return score;
        }
        return score > 0 ? Ranks.winIn(winIn(score, root.free)) : Ranks.lossIn(winIn(-score, root.free - 1));
    }

    private int probe(PackedNode root, int target) {
        if ((root.threats & packing.playable(root.occupied)) != 0) {
            return winIn(1, root.free);
        }
        if (packing.safeMoves(root.occupied, root.enemyThreats) == 0) {
            return -winIn(1, root.free - 1);
        }
        int known = tableFor(root.free).known(root.hash);
        if (ProofTable.lower(known) >= target) {
            return ProofTable.lower(known);
        }
        return ProofTable.upper(known) < target ? ProofTable.upper(known) : visit(root, target);
    }

    /** As a probe, where the mover cannot win at once, has a safe move, and the table has no answer. */
    private int visit(PackedNode node, int target) {
        long nodesBefore = nodes();
        if (!mayVisit()) {
            return UNKNOWN;
        }
        // The turns within which the mover must win, or through which it must last.
        int turns = target > 0 ? winIn(target, node.free) : winIn(1 - target, node.free - 1);
        int bound = turns <= ShortWins.TURNS ? decide(node, target, turns) : expand(node, target);
        if (bound != UNKNOWN) {
            tableFor(node.free).note(node.hash, target, bound, nodes() - nodesBefore);
        }
        return bound;
    }

    private int decide(PackedNode node, int target, int turns) {
        if (turns < 2) {
            return target > 0 ? winIn(2, node.free) : -winIn(2, node.free - 1);
        }
        boolean reached = target > 0
                ? shortWins.byMover(node.mover, node.occupied, node.threats, turns)
                : !shortWins.byWaiter(node.enemy(), node.occupied, node.enemyThreats, turns);
        return reached ? target : target - 1;
    }

    private int expand(PackedNode node, int target) {
        PackedNode[] children = levels[node.free];
        long enemy = node.enemy();
        int count = 0;

        // 1. Look for a move that reaches the target by the rules alone.
        for (long moves = packing.safeMoves(node.occupied, node.enemyThreats); moves != 0; moves &= moves - 1) {
            long move = Long.lowestOneBit(moves);
            long occupied = node.occupied | move;
            long threats = packing.threats(node.mover | move, occupied);
            if (packing.safeMoves(occupied, threats) == 0) {
                return winIn(2, node.free);
            }
            int assured = -followUp.ceiling(enemy, occupied, threats, 1 - target);
            if (assured >= target) {
                return assured;
            }
            PackedNode child = children[count++];
            child.move = move;
            child.enemyThreats = threats;
        }

        // 2. Or by what the table knows. The look-ups come together, so that their cache misses overlap.
        for (int i = 0; i < count; i++) {
            PackedNode child = children[i];
            child.mover = enemy;
            child.occupied = node.occupied | child.move;
            child.free = node.free - 1;
            child.threats = node.enemyThreats & ~child.move;
            child.scope = packing.inLines(packing.all & ~(node.mover | child.move));
            child.enemyScope = node.scope;
            if (child.scope == 0 && target <= 0) {
                return 0;
            }
            child.hash = hash(child);
        }
        ProofTable childTable = tableFor(node.free - 1);
        int best = -winIn(2, node.free - 1);
        for (int i = 0; i < count; i++) {
            children[i].known = childTable.known(children[i].hash);
            best = Math.max(best, -ProofTable.upper(children[i].known));
        }
        if (best >= target) {
            return best;
        }

        // 3. Leave out the moves that are known to fall short, and rate the others if there is a choice.
        int open = 0;
        for (int i = 0; i < count; i++) {
            int atMost = -ProofTable.lower(children[i].known);
            if (atMost < target) {
                best = Math.max(best, atMost);
            } else {
                swap(children, open++, i);
            }
        }
        if (open > 1) {
            order.rate(node, children, open);
        }

        // 4. Search them, the most promising first, until one reaches the target.
        for (int next = 0; next < open && best < target; next++) {
            int first = next;
            for (int i = next + 1; i < open; i++) {
                first = children[i].rating > children[first].rating ? i : first;
            }
            swap(children, next, first);
            int reply = visit(children[next], 1 - target);
            if (reply == UNKNOWN) {
                return UNKNOWN;
            }
            best = Math.max(best, -reply);
        }
        return best;
    }

    /** Late positions are many and cheap: a trip to main memory would cost more than it saves. */
    private ProofTable tableFor(int free) {
        return free > LATE_FREE ? table : lateTable;
    }

    /** A disc that is in no line which its owner can still make only fills a cell, so its colour is left out. */
    private long hash(PackedNode node) {
        long own = node.occupied + (node.mover & node.scope);
        long other = node.enemy() & node.enemyScope;
        long hash = mix(own, other);
        boolean early = Long.bitCount(node.occupied) <= MIRRORED_DISCS;
        return early ? hash + mix(packing.mirror(own), packing.mirror(other)) : hash;
    }

    private static long mix(long own, long other) {
        long bits = (own ^ own >>> 31) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 32) + other;
        bits = (bits ^ bits >>> 29) * 0xBF58476D1CE4E5B9L;
        return bits ^ bits >>> 32;
    }

    private static void swap(PackedNode[] nodes, int one, int other) {
        PackedNode node = nodes[one];
        nodes[one] = nodes[other];
        nodes[other] = node;
    }
}
