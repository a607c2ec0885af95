package fourinarow.engine.sized;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;

/**
 * A position of {@link ColumnSearch}, which reuses these. A move is a column, plus {@link #POP} for a pop, and a set of
 * moves has a bit for each.
 */
final class ColumnNode {
    static final int POP = Rules.MAX_SIZE;

    /** The side to move. */
    final ColumnDiscs own;

    final ColumnDiscs other;
    int free;
    int drops;

    // The search's own notes.
    int move;
    long hash;
    int lower;
    int upper;
    int rating;

    private final Rules rules;
    private final Windows windows;
    private final int wholeColumn;
    private final int poppable;

    ColumnNode(Rules rules, Windows windows) {
        this.rules = rules;
        this.windows = windows;
        own = new ColumnDiscs(rules);
        other = new ColumnDiscs(rules);
        wholeColumn = (1 << rules.height()) - 1;
        poppable = rules.popOut() ? -1 : 0;
    }

    void become(Board board) {
        for (int column = 0; column < rules.width(); column++) {
            own.discs[column] = board.discs(board.toMove(), column);
            other.discs[column] = board.discs(board.toMove().other(), column);
        }
        free = rules.cells() - board.discCount();
        reviewAll();
    }

    /** Becomes the position after a move that does not end the game with a line. */
    void become(ColumnNode parent, int move) {
        this.move = move;
        own.copy(parent.other);
        other.copy(parent.own);
        if (move < POP) {
            other.discs[move] |= next(move);
            free = parent.free - 1;
            drops = parent.drops;
            review(move);
            for (int changed = windows.addGaps(other.discs, other.gaps, move, move);
                    changed != 0;
                    changed &= changed - 1) {
                review(Integer.numberOfTrailingZeros(changed));
            }
        } else {
            own.discs[move - POP] >>= 1;
            other.discs[move - POP] >>= 1;
            free = parent.free + 1;
            reviewAll();
        }
    }

    /** What its bounds answer to a probe, if anything. */
    int answer(int target) {
        return lower >= target ? lower : upper < target ? upper : BoardSearch.UNKNOWN;
    }

    /** The lowest free cell of a column; 0 if it is full. */
    int next(int column) {
        return ((own.discs[column] | other.discs[column]) + 1) & wholeColumn;
    }

    boolean winsAtOnce() {
        return (own.dropWins | (own.fallWins & own.bottom & poppable)) != 0;
    }

    /** The drops after which the other side cannot win at once. No drop stops a pop. */
    int safeDrops() {
        int blocks = other.dropWins;
        boolean unstoppable = ((other.fallWins & other.bottom & poppable) | (blocks & (blocks - 1))) != 0;
        return unstoppable ? 0 : (blocks == 0 ? drops : blocks) & ~other.winsAbove;
    }

    /** The pops that do not complete a line of the other side's. */
    int pops() {
        return (own.bottom & poppable & ~other.fallWins) << POP;
    }

    /** With {@code mirrored}, a position and its mirror image have one hash. */
    long hash(boolean mirrored) {
        int direction = 0;
        for (int left = 0, right = rules.width() - 1; mirrored && direction == 0 && left < right; left++, right--) {
            direction = key(left) - key(right);
        }
        // Two ints, since a long is slow in JavaScript. Each step is one-to-one in either.
        int high = 0x2545F491;
        int low = 0;
        for (int i = 0; i < rules.width(); i++) {
            int key = key(direction > 0 ? rules.width() - 1 - i : i);
            int mixed = (high + key) * 0x9E3779B1;
            high = low ^ mixed ^ mixed >>> 15;
            low = (mixed ^ mixed >>> 13) * 0x85EBCA6B;
        }
        return (long) (high * 0x2C1B3C6D + (low >>> 16)) << 32 | (low & 0xFFFFFFFFL);
    }

    /** Unique to a column's discs. */
    private int key(int column) {
        return own.discs[column] + (own.discs[column] | other.discs[column]);
    }

    private void reviewAll() {
        own.findGaps(windows);
        other.findGaps(windows);
        for (int column = 0; column < rules.width(); column++) {
            review(column);
        }
    }

    private void review(int column) {
        int next = next(column);
        own.review(column, next);
        other.review(column, next);
        drops = next == 0 ? drops & ~(1 << column) : drops | 1 << column;
    }
}
