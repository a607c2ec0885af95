package fourinarow.engine.sized;

import fourinarow.engine.rules.Rules;

/** As {@link PackedOrder}, for {@link ColumnSearch}. */
final class ColumnOrder {
    // What a move gains for each of these.
    /** A line through a drop that the mover has begun, and can still make. */
    private static final int EXTENDS = 4;
    /** One of the other side's. */
    private static final int BLOCKS = 4;

    private static final int THREAT = 6;
    private static final int SAFE_REPLY = -6;

    private final Windows windows;
    private final int column;
    private final int[] notOwn;
    private final int[] notOther;
    // By window, the lines of the position that is being rated.
    private final int[] begun;
    private final int[] enemyBegun;

    ColumnOrder(Rules rules, Windows windows) {
        this.windows = windows;
        column = (1 << rules.height()) - 1;
        notOwn = new int[rules.width()];
        notOther = new int[rules.width()];
        begun = new int[windows.count()];
        enemyBegun = new int[windows.count()];
    }

    /** Rates the first {@code count} children of a node. */
    void rate(ColumnNode node, ColumnNode[] children, int count) {
        for (int i = 0; i < notOwn.length; i++) {
            notOwn[i] = column & ~node.own.discs[i];
            notOther[i] = column & ~node.other.discs[i];
        }
        for (int left = 0; left < begun.length; left++) {
            int open = windows.within(left, notOther);
            int enemyOpen = windows.within(left, notOwn);
            begun[left] = open & ~enemyOpen;
            enemyBegun[left] = enemyOpen & ~open;
        }
        for (int i = 0; i < count; i++) {
            ColumnNode child = children[i];
            child.rating = THREAT * child.other.threats(child.own)
                    + SAFE_REPLY * Integer.bitCount(child.safeDrops())
                    + (child.move < ColumnNode.POP ? rateDrop(node, child.move) : 0);
        }
    }

    private int rateDrop(ColumnNode node, int at) {
        int cell = node.next(at);
        return EXTENDS * windows.through(begun, at, cell)
                + BLOCKS * windows.through(enemyBegun, at, cell)
                - Math.abs(2 * at - notOwn.length + 1);
    }
}
