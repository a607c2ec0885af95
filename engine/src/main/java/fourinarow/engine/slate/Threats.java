package fourinarow.engine.slate;

import static fourinarow.engine.slate.Layout.COLUMNS;
import static fourinarow.engine.slate.Layout.RISING;
import static fourinarow.engine.slate.Layout.ROWS;
import static fourinarow.engine.slate.Layout.TRACKS;
import static fourinarow.engine.slate.Layout.TRACK_BITS;

import java.util.Arrays;

/**
 * One side's discs, and the holes, free or not, in which one more would make a line. The discs are also kept by track, so
 * a new one finds its threats in four looks at the {@link Layout}, on any board and for any line.
 */
final class Threats {
    private final Layout layout;
    private final boolean wide;
    private final long[] lowGaps;
    private final long[] highGaps;
    /** For each track, its place in the gaps. */
    private final int[] tracks = new int[TRACKS];

    private long lowDiscs;
    private long highDiscs;
    private long lowThreats;
    private long highThreats;
    // The threats before each move that may yet be taken back.
    private long[] earlier = new long[32];
    private int saved;

    Threats(Layout layout, Sight sight) {
        this.layout = layout;
        wide = layout.isWide();
        lowGaps = layout.gaps[0];
        highGaps = layout.gaps[1];
        for (int track = COLUMNS; track < TRACKS; track++) {
            boolean noticed = track < ROWS ? sight.columns() : track < RISING ? sight.rows() : sight.diagonals();
            tracks[track] = noticed ? track << TRACK_BITS : 0;
        }
    }

    long discs(int word) {
        return word == 0 ? lowDiscs : highDiscs;
    }

    long threats(int word) {
        return word == 0 ? lowThreats : highThreats;
    }

    /** The discs of a column, with the bottom row in bit 0. */
    int column(int column) {
        return tracks[COLUMNS + column] & ((1 << TRACK_BITS) - 1);
    }

    /** A bit for each column in which it has the lowest disc. */
    int bottomRow() {
        return tracks[ROWS] & ((1 << TRACK_BITS) - 1);
    }

    /** Whether a disc in a hole would make a line with those of other columns. */
    boolean isGapAcross(int column, int row) {
        long[] gaps = layout.gaps[layout.word(column)];
        return (across(gaps, column, row, 0) & layout.bit(column, row)) != 0;
    }

    /** The threats that there would be with one more disc. */
    long threatsWith(int word, int column, int row) {
        long[] gaps = word == 0 ? lowGaps : highGaps;
        return threats(word) | gaps[tracks[COLUMNS + column] | 1 << row] | across(gaps, column, row, 1 << column);
    }

    void add(int column, int row) {
        save();
        lowThreats = threatsWith(0, column, row);
        if (wide) {
            highThreats = threatsWith(1, column, row);
        }
        toggle(column, row);
    }

    void undoAdd(int column, int row) {
        toggle(column, row);
        restore();
    }

    /** Gives a column other discs. Threats may then have gone, so all are found afresh. */
    void replace(int column, int discs) {
        save();
        set(column, discs);
        lowThreats = allGaps(lowGaps);
        highThreats = wide ? allGaps(highGaps) : 0;
    }

    void undoReplace(int column, int discs) {
        set(column, discs);
        restore();
    }

    private long across(long[] gaps, int column, int row, int more) {
        return gaps[tracks[ROWS + row] | more]
                | gaps[tracks[Layout.rising(column, row)] | more]
                | gaps[tracks[Layout.falling(column, row)] | more];
    }

    private long allGaps(long[] gaps) {
        long all = 0;
        for (int track : tracks) {
            all |= gaps[track];
        }
        return all;
    }

    private void set(int column, int discs) {
        for (int changed = column(column) ^ discs; changed != 0; changed &= changed - 1) {
            toggle(column, Integer.numberOfTrailingZeros(changed));
        }
    }

    private void toggle(int column, int row) {
        if (layout.word(column) == 0) {
            lowDiscs ^= layout.bit(column, row);
        } else {
            highDiscs ^= layout.bit(column, row);
        }
        tracks[COLUMNS + column] ^= 1 << row;
        tracks[ROWS + row] ^= 1 << column;
        tracks[Layout.rising(column, row)] ^= 1 << column;
        tracks[Layout.falling(column, row)] ^= 1 << column;
    }

    private void save() {
        if (saved == earlier.length) {
            earlier = Arrays.copyOf(earlier, 2 * saved);
        }
        earlier[saved++] = lowThreats;
        earlier[saved++] = highThreats;
    }

    private void restore() {
        highThreats = earlier[--saved];
        lowThreats = earlier[--saved];
    }
}
