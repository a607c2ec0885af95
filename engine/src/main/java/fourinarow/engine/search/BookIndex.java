package fourinarow.engine.search;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The contents of an opening book: scores, or bounds on them, by {@link PositionRank}. Its file is described in docs/solver.md.
 * Reading uses no {@code long}, which is slow in JavaScript.
 */
public final class BookIndex {
    public static final BookIndex EMPTY = new BookIndex(new int[0], new byte[0]);

    private static final int MAGIC = ('4' << 24) | ('b' << 16) | ('k' << 8) | '1';
    private static final int HEADER = 2 * Integer.BYTES;

    // An entry is a byte: one of these three kinds, plus a score.
    private static final int AT_MOST = -64;
    private static final int EXACT = 0;
    private static final int AT_LEAST = 64;

    private final int[] ranks;
    private final byte[] entries;
    private final int maxDiscs;

    private BookIndex(int[] ranks, byte[] entries) {
        this.ranks = ranks;
        this.entries = entries;
        this.maxDiscs = ranks.length == 0 ? -1 : PositionRank.discs(ranks[ranks.length - 1]);
    }

    public int size() {
        return ranks.length;
    }

    /** The discs of the latest position; -1 if there is none. */
    int maxDiscs() {
        return maxDiscs;
    }

    /** The {@link Bounds} of a position. */
    public int bounds(long mover, long occupied) {
        if (Long.bitCount(occupied) > maxDiscs) {
            return Bounds.NONE;
        }
        int at = Arrays.binarySearch(ranks, PositionRank.of(mover, occupied));
        return at < 0 ? Bounds.NONE : decode(entries[at]);
    }

    /** All the bounds, by rank. */
    public SortedMap<Integer, Integer> toMap() {
        SortedMap<Integer, Integer> boundsByRank = new TreeMap<>();
        for (int i = 0; i < ranks.length; i++) {
            boundsByRank.put(ranks[i], decode(entries[i]));
        }
        return boundsByRank;
    }

    /** Empty unless the bytes are a whole, undamaged file. */
    public static Optional<BookIndex> read(byte[] file) {
        int end = file.length - Integer.BYTES;
        if (end < HEADER || intAt(file, 0) != MAGIC || intAt(file, end) != checksum(file, end)) {
            return Optional.empty();
        }
        int count = intAt(file, Integer.BYTES);
        if (count < 0 || count > (end - HEADER) / 2) {
            return Optional.empty();
        }
        int[] ranks = new int[count];
        int found = 0;
        int rank = 0;
        int shift = 0;
        for (int at = HEADER + count; at < end && found < count; at++) {
            rank += (file[at] & 0x7F) << shift;
            shift += 7;
            if (file[at] >= 0) {
                ranks[found++] = rank;
                shift = 0;
            }
        }
        return found < count || rank < 0
                ? Optional.empty()
                : Optional.of(new BookIndex(ranks, Arrays.copyOfRange(file, HEADER, HEADER + count)));
    }

    /** The file that holds these bounds. Of two that differ it keeps one: the upper if that is a loss, else the lower. */
    public static byte[] write(SortedMap<Integer, Integer> boundsByRank) {
        int count = boundsByRank.size();
        byte[] file = new byte[HEADER + 6 * count + Integer.BYTES];
        putInt(file, 0, MAGIC);
        putInt(file, Integer.BYTES, count);
        int entryAt = HEADER;
        int end = HEADER + count;
        int previous = 0;
        for (Map.Entry<Integer, Integer> known : boundsByRank.entrySet()) {
            file[entryAt++] = encode(known.getValue());
            int gap = known.getKey() - previous;
            for (; gap > 0x7F; gap >>>= 7) {
                file[end++] = (byte) (gap | 0x80);
            }
            file[end++] = (byte) gap;
            previous = known.getKey();
        }
        putInt(file, end, checksum(file, end));
        return Arrays.copyOf(file, end + Integer.BYTES);
    }

    private static byte encode(int bounds) {
        int lower = Bounds.lower(bounds);
        int upper = Bounds.upper(bounds);
        if (lower == upper) {
            return (byte) (EXACT + lower);
        }
        return (byte) (upper < 0 || lower == Bounds.lower(Bounds.NONE) ? AT_MOST + upper : AT_LEAST + lower);
    }

    private static int decode(byte entry) {
        if (entry < AT_MOST / 2) {
            return Bounds.atMost(entry - AT_MOST);
        }
        return entry > AT_LEAST / 2 ? Bounds.atLeast(entry - AT_LEAST) : Bounds.exactly(entry - EXACT);
    }

    /** 32-bit FNV-1a. */
    private static int checksum(byte[] bytes, int end) {
        int hash = 0x811C9DC5;
        for (int at = 0; at < end; at++) {
            hash = (hash ^ (bytes[at] & 0xFF)) * 0x01000193;
        }
        return hash;
    }

    private static int intAt(byte[] bytes, int at) {
        return (bytes[at] << 24)
                | ((bytes[at + 1] & 0xFF) << 16)
                | ((bytes[at + 2] & 0xFF) << 8)
                | (bytes[at + 3] & 0xFF);
    }

    private static void putInt(byte[] bytes, int at, int value) {
        for (int i = 0; i < Integer.BYTES; i++) {
            bytes[at + i] = (byte) (value >>> (24 - 8 * i));
        }
    }
}
