package fourinarow.engine.slate;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Rules;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where the holes of one game stand in one or two words of 64 bits, and what its tracks threaten. A word holds whole
 * columns, each with a spare bit on top. A track is a column, a row or a diagonal.
 */
final class Layout {
    /** The bits of a track's discs: by row in a column, and by column in any other. */
    static final int TRACK_BITS = Rules.MAX_SIZE;

    // The first track of each kind. Track 0 threatens nothing, and stands for those that are overlooked.
    static final int COLUMNS = 1;
    static final int ROWS = COLUMNS + Rules.MAX_SIZE;
    static final int RISING = ROWS + Rules.MAX_SIZE;
    static final int FALLING = RISING + 2 * Rules.MAX_SIZE - 1;
    static final int TRACKS = FALLING + 2 * Rules.MAX_SIZE - 1;

    /** Making one takes as long as a thousand moves of Medium, and a program seldom changes its game. */
    private static @Nullable Layout latest;

    /** By word, and by a track with its discs below it: the holes in which one more disc would make a line. */
    final long[][] gaps = new long[2][TRACKS << TRACK_BITS];

    final long[] bottom;

    private final Rules rules;
    private final int stride;
    private final int columnsAWord;

    private Layout(Rules rules) {
        this.rules = rules;
        // On the classic board the first word is then a bitboard of Bits.
        stride = rules.isClassic() ? Bits.ACROSS : rules.height() + 1;
        columnsAWord = Long.SIZE / stride;
        bottom = holes(hole -> hole.row() == 0);
        for (Hole hole : rules.holes()) {
            int column = hole.column();
            int row = hole.row();
            addGap(hole, COLUMNS + column, row);
            addGap(hole, ROWS + row, column);
            addGap(hole, rising(column, row), column);
            addGap(hole, falling(column, row), column);
        }
    }

    static Layout of(Rules rules) {
        Layout layout = latest;
        if (layout == null || !layout.rules.equals(rules)) {
            layout = new Layout(rules);
            latest = layout;
        }
        return layout;
    }

    /** Whether the board needs the second word. */
    boolean isWide() {
        return rules.width() > columnsAWord;
    }

    /** Some of the holes, as both words. */
    long[] holes(Predicate<Hole> wanted) {
        long[] words = new long[2];
        for (Hole hole : rules.holes()) {
            words[word(hole.column())] |= wanted.test(hole) ? bit(hole.column(), hole.row()) : 0;
        }
        return words;
    }

    static int rising(int column, int row) {
        return RISING + Rules.MAX_SIZE - 1 + row - column;
    }

    static int falling(int column, int row) {
        return FALLING + row + column;
    }

    int word(int column) {
        return column < columnsAWord ? 0 : 1;
    }

    long bit(int column, int row) {
        return 1L << (shift(column) + row);
    }

    /** One column of a word, with the bottom row in bit 0. */
    int rows(long holes, int column) {
        return (int) (holes >>> shift(column)) & ((1 << rules.height()) - 1);
    }

    /** A bit for each column that has one of a word's holes. */
    int columns(long holes, int word) {
        int columns = 0;
        for (long rest = holes; rest != 0; rest &= rest - 1) {
            columns |= 1 << (Long.numberOfTrailingZeros(rest) / stride + word * columnsAWord);
        }
        return columns;
    }

    private int shift(int column) {
        return stride * (column < columnsAWord ? column : column - columnsAWord);
    }

    private void addGap(Hole hole, int track, int place) {
        int line = (1 << rules.line()) - 1;
        long bit = bit(hole.column(), hole.row());
        for (int start = Math.max(0, place + 1 - rules.line()); start <= place; start++) {
            int others = (line << start) ^ (1 << place);
            // Every set of discs that holds the others.
            for (int discs = others; discs < 1 << TRACK_BITS; discs = (discs + 1) | others) {
                gaps[word(hole.column())][track << TRACK_BITS | discs] |= bit;
            }
        }
    }
}
