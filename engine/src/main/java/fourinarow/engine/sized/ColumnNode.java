package fourinarow.engine.sized;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;
import java.util.Arrays;

/**
 * A position of {@link ColumnSearch}, as an int a column. The search reuses these. A move is a column, plus {@link #POP}
 * for a pop, and a set of moves has a bit for each.
 *
 * <p>A side's <em>gaps</em> are the cells, free or not, that would complete a line of its discs in other columns. They
 * show every win at once: a drop wins by landing on one, and a pop by letting one of the side's discs fall into one.
 */
final class ColumnNode {
    static final int POP = Rules.MAX_SIZE;

    private final Rules rules;
    private final Windows windows;
    private final int[] own;
    private final int[] other;
    private final int[] ownGaps;
    private final int[] otherGaps;

    int free;
    boolean winsAtOnce;
    /** The drops after which the other side cannot win at once. */
    int safeDrops;
    /** The pops that do not complete a line of the other side's. */
    int pops;

    int drops;
    int move;
    long hash;
    int lower;
    int upper;
    int rating;

    ColumnNode(Rules rules, Windows windows) {
        this.rules = rules;
        this.windows = windows;
        own = new int[rules.width()];
        other = new int[rules.width()];
        ownGaps = new int[rules.width()];
        otherGaps = new int[rules.width()];
    }

    void become(Board board) {
        for (int column = 0; column < own.length; column++) {
            own[column] = board.discs(board.toMove(), column);
            other[column] = board.discs(board.toMove().other(), column);
        }
        free = rules.cells() - board.discCount();
        findGaps();
        findMoves();
    }

    /** Becomes the position after a move that does not end the game with a line. */
    void become(ColumnNode parent, int move) {
        this.move = move;
        for (int column = 0; column < own.length; column++) {
            own[column] = parent.other[column];
            other[column] = parent.own[column];
            ownGaps[column] = parent.otherGaps[column];
            otherGaps[column] = parent.ownGaps[column];
        }
        if (move < POP) {
            other[move] |= (own[move] | other[move]) + 1;
            free = parent.free - 1;
            windows.addGaps(other, otherGaps, move, move);
        } else {
            own[move - POP] >>= 1;
            other[move - POP] >>= 1;
            free = parent.free + 1;
            findGaps();
        }
        findMoves();
    }

    /** The free cells where the side that has just moved would complete a line that is not upright. */
    int enemyThreats() {
        int count = 0;
        for (int column = 0; column < own.length; column++) {
            count += Integer.bitCount(otherGaps[column] & ~own[column]);
        }
        return count;
    }

    /** With {@code mirrored}, a position and its mirror image have one hash. */
    long hash(boolean mirrored) {
        int direction = 0;
        for (int left = 0, right = own.length - 1; mirrored && direction == 0 && left < right; left++, right--) {
            direction = key(left) - key(right);
        }
        // Two ints, since a long is slow in JavaScript. Each step is one-to-one in either.
        int high = 0x2545F491;
        int low = 0;
        for (int i = 0; i < own.length; i++) {
            int key = key(direction > 0 ? own.length - 1 - i : i);
            int mixed = (high + key) * 0x9E3779B1;
            high = low ^ mixed ^ mixed >>> 15;
            low = (mixed ^ mixed >>> 13) * 0x85EBCA6B;
        }
        return (long) (high * 0x2C1B3C6D + (low >>> 16)) << 32 | (low & 0xFFFFFFFFL);
    }

    private int key(int column) {
        return own[column] + (own[column] | other[column]);
    }

    private void findGaps() {
        Arrays.fill(ownGaps, 0);
        Arrays.fill(otherGaps, 0);
        windows.addGaps(own, ownGaps, 0, own.length);
        windows.addGaps(other, otherGaps, 0, own.length);
    }

    private void findMoves() {
        int cells = (1 << rules.height()) - 1;
        int poppable = rules.popOut() ? 1 : 0;
        int wins = 0;
        int blocks = 0;
        int underThreats = 0;
        int enemyPopWins = 0;
        drops = 0;
        pops = 0;
        for (int column = 0; column < own.length; column++) {
            int mine = own[column];
            int theirs = other[column];
            int next = ((mine | theirs) + 1) & cells;
            int pile = next - (next >> (rules.line() - 1));
            int tall = next >> (rules.line() - 1) == 0 ? 0 : next;
            int myFall = mine >> 1 & ownGaps[column];
            int theirFall = theirs >> 1 & otherGaps[column];
            wins |= (next & ownGaps[column]) | ((mine & pile) == pile ? tall : 0) | (myFall & -(mine & poppable));
            enemyPopWins |= theirFall & -(theirs & poppable);
            blocks |= any((next & otherGaps[column]) | ((theirs & pile) == pile ? tall : 0)) << column;
            underThreats |= any(next << 1 & otherGaps[column]) << column;
            drops |= any(next) << column;
            pops |= (mine & poppable & ~any(theirFall)) << (POP + column);
        }
        winsAtOnce = wins != 0;
        // No drop stops a pop.
        boolean unstoppable = enemyPopWins != 0 || (blocks & (blocks - 1)) != 0;
        safeDrops = unstoppable ? 0 : (blocks == 0 ? drops : blocks) & ~underThreats;
    }

    /** 1 if there are any cells, else 0. */
    private static int any(int cells) {
        return -cells >>> 31;
    }
}
