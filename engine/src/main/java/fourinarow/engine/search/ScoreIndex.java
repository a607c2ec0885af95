package fourinarow.engine.search;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.SortedMap;

/**
 * The contents of an opening book: exact scores by {@link PositionRank}. Its file is described in docs/solver.md.
 * Reading uses no {@code long}, which is slow in JavaScript.
 */
public final class ScoreIndex {
    public static final ScoreIndex EMPTY = new ScoreIndex(new int[0], new byte[0]);

    private static final int MAGIC = ('4' << 24) | ('b' << 16) | ('k' << 8) | '1';
    private static final int HEADER = 2 * Integer.BYTES;

    private final int[] ranks;
    private final byte[] scores;
    private final int maxDiscs;

    private ScoreIndex(int[] ranks, byte[] scores) {
        this.ranks = ranks;
        this.scores = scores;
        this.maxDiscs = ranks.length == 0 ? -1 : PositionRank.discs(ranks[ranks.length - 1]);
    }

    public int size() {
        return ranks.length;
    }

    /** The score of a position, or {@link Search#UNKNOWN}. */
    public int score(long mover, long occupied) {
        if (Long.bitCount(occupied) > maxDiscs) {
            return Search.UNKNOWN;
        }
        int at = Arrays.binarySearch(ranks, PositionRank.of(mover, occupied));
        return at < 0 ? Search.UNKNOWN : scores[at];
    }

    /** Empty unless the bytes are a whole, undamaged file. */
    public static Optional<ScoreIndex> read(byte[] file) {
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
                : Optional.of(new ScoreIndex(ranks, Arrays.copyOfRange(file, HEADER, HEADER + count)));
    }

    /** The file that holds these scores. */
    public static byte[] write(SortedMap<Integer, Integer> scoresByRank) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        writeInt(file, MAGIC);
        writeInt(file, scoresByRank.size());
        scoresByRank.values().forEach(file::write);
        int previous = 0;
        for (int rank : scoresByRank.keySet()) {
            int gap = rank - previous;
            for (; gap > 0x7F; gap >>>= 7) {
                file.write(gap | 0x80);
            }
            file.write(gap);
            previous = rank;
        }
        writeInt(file, checksum(file.toByteArray(), file.size()));
        return file.toByteArray();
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

    private static void writeInt(ByteArrayOutputStream file, int value) {
        for (int shift = 24; shift >= 0; shift -= 8) {
            file.write(value >>> shift);
        }
    }
}
