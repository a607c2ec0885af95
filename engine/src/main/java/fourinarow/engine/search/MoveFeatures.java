package fourinarow.engine.search;

import static fourinarow.engine.bits.Bits.BOARD;
import static fourinarow.engine.bits.Bits.EVEN_ROWS;
import static fourinarow.engine.bits.Bits.ODD_ROWS;

import fourinarow.engine.bits.Bits;

/**
 * What {@link MoveNetwork} sees, as lists of feature numbers: one list for a position, and one for each of its moves.
 * A feature says "this cell or line is in that set", or gives a few small counts. Any change here needs a new fit.
 */
public final class MoveFeatures {
    private static final int CELLS = 42;
    private static final int LINES = 48;

    // Of the position. Each group starts where the one before it ends.
    private static final int PLAYABLE = 0;
    private static final int THREATS = PLAYABLE + CELLS;
    private static final int ENEMY_THREATS = THREATS + CELLS;
    private static final int PAIRS = ENEMY_THREATS + CELLS;
    private static final int ENEMY_PAIRS = PAIRS + LINES;
    private static final int DISCS = ENEMY_PAIRS + LINES;
    private static final int TARGET = DISCS + 16;
    private static final int TURNS_TO_WIN = TARGET + 16;
    private static final int TURNS_TO_HOLD = TURNS_TO_WIN + 12;

    // Of a move.
    private static final int MOVE = TURNS_TO_HOLD + 12;
    private static final int THREATS_MADE = MOVE + CELLS;
    private static final int PAIRS_MADE = THREATS_MADE + CELLS;
    private static final int PAIRS_BLOCKED = PAIRS_MADE + LINES;
    private static final int LINES_BEGUN_AND_BLOCKED = PAIRS_BLOCKED + LINES;
    private static final int LINES_ABOVE = LINES_BEGUN_AND_BLOCKED + 6 * 6;
    private static final int ODD_LINES = LINES_ABOVE + 3 * 3 * 4;
    private static final int ENEMY_ODD_LINES = ODD_LINES + 8 * 3;
    private static final int EVEN_LINES = ENEMY_ODD_LINES + 8 * 3;
    private static final int THREATS_ABOVE = EVEN_LINES + 3 * 2 * 3 * 2;
    private static final int UNDERFOOT = THREATS_ABOVE + 6 * 6;
    private static final int TEMPO = UNDERFOOT + 6 * 4;

    /** The features of one colour. Odd and even rows mean opposite things to the two, so yellow's follow red's. */
    public static final int COUNT = TEMPO + 2 * 2 * 12;

    private final int[] list = new int[2 * CELLS + 2 * LINES];
    private int size;
    private int colour;
    private long mover;
    private long occupied;
    private long threats;
    private long enemyThreats;
    private long emptyLines;
    private final OpenLines own = new OpenLines();
    private final OpenLines enemy = new OpenLines();

    /** The lines that one side can still make. */
    private static final class OpenLines {
        long all;
        /** With one of its discs. */
        long singles;
        /** With two or three. */
        long pairs;
        /** Those that need only odd rows and playable cells: what is left to it if the other side follows. */
        long odd;
        /** Those that need only even rows: what it gets by following. */
        long even;

        void find(long discs, long occupied) {
            long free = BOARD & ~occupied;
            all = Lines.within(discs | free);
            pairs = all & Lines.touchingTwice(discs);
            singles = all & Lines.touching(discs) & ~pairs;
            odd = Lines.within(discs | (free & ODD_ROWS) | Bits.playable(occupied));
            even = Lines.within(discs | (free & EVEN_ROWS));
        }
    }

    /** Lists the features of a position in which the mover tries to score {@code target}. */
    public void ofPosition(long mover, long occupied, long threats, long enemyThreats, int target) {
        this.mover = mover;
        this.occupied = occupied;
        this.threats = threats;
        this.enemyThreats = enemyThreats;
        own.find(mover, occupied);
        enemy.find(mover ^ occupied, occupied);
        emptyLines = own.all & enemy.all;
        int discs = Long.bitCount(occupied);
        colour = (discs & 1) * COUNT;
        size = 0;
        addEach(PLAYABLE, Bits.playable(occupied));
        addEach(THREATS, threats);
        addEach(ENEMY_THREATS, enemyThreats);
        addEach(PAIRS, own.pairs);
        addEach(ENEMY_PAIRS, enemy.pairs);
        add(DISCS + clamp(discs / 2, 16));
        add(TARGET + clamp(target + 7, 16));
        add((target > 0 ? TURNS_TO_WIN : TURNS_TO_HOLD) + clamp(Scoring.turnsToDecide(discs, target) - 1, 12));
    }

    /** Lists the features of a move in the position last given. */
    public void ofMove(long move, long threatsAfter) {
        int bit = Long.numberOfTrailingZeros(move);
        long here = Lines.through(bit);
        long above = Lines.through(bit + 1);
        long playable = Bits.playable(occupied | move);
        size = 0;
        add(MOVE + number(bit));
        addEach(THREATS_MADE, threatsAfter & ~threats);
        addEach(PAIRS_MADE, own.singles & here);
        addEach(PAIRS_BLOCKED, enemy.pairs & here);
        add(LINES_BEGUN_AND_BLOCKED + count(emptyLines & here, 6) * 6 + count(enemy.singles & here, 6));
        add(LINES_ABOVE
                + (count(own.pairs & above, 3) * 3 + count(enemy.pairs & above, 3)) * 4
                + count(enemy.singles & above, 4));
        add(ODD_LINES + count(own.odd & ~here, 8) * 3 + count(own.odd & here, 3));
        add(ENEMY_ODD_LINES + count(enemy.odd & ~here, 8) * 3 + count(enemy.odd & here, 3));
        add(EVEN_LINES
                + (count(own.even & ~here, 3) * 2 + count(own.even & here, 2)) * 6
                + (count(enemy.even & ~here, 3) * 2 + count(enemy.even & here, 2)));
        add(THREATS_ABOVE + gapAbove(bit, threatsAfter) * 6 + gapAbove(bit, enemyThreats));
        add(UNDERFOOT + (bit & 7) * 4 + (int) (((mover << 2) >>> bit) & 3));
        add(TEMPO
                + (count(threatsAfter & playable, 2) * 2 + count(threatsAfter & (playable << 1), 2)) * 12
                + clamp(Long.bitCount(enemy.all & ~here) / 2, 12));
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return list[index];
    }

    private void addEach(int group, long set) {
        for (; set != 0; set &= set - 1) {
            add(group + number(Long.numberOfTrailingZeros(set)));
        }
    }

    private void add(int feature) {
        list[size++] = colour + feature;
    }

    /** A cell or a line, numbered without the two spare bits of each byte. */
    private static int number(int bit) {
        return bit - 2 * (bit >>> 3);
    }

    /** The cells between this one and the next of {@code cells} above it; 5 if there is none. */
    private static int gapAbove(int bit, long cells) {
        return Long.numberOfTrailingZeros(((cells & Bits.column(bit >>> 3)) >>> (bit + 1)) | (1 << 5));
    }

    private static int count(long set, int values) {
        return Math.min(Long.bitCount(set), values - 1);
    }

    private static int clamp(int value, int values) {
        return Math.max(0, Math.min(value, values - 1));
    }
}
