package fourinarow.engine.search;

import fourinarow.engine.bits.Bits;

/**
 * What earlier searches proved: a lower and an upper bound on the score of a position. An entry is one {@code long}, so
 * the threads of a 64-bit JVM can share a table without locks.
 *
 * <pre>
 * | low 46 bits of the hash | work: 6 | bounds: 12 |
 * </pre>
 *
 * <p>The hash is a one-to-one scramble of a 55-bit key. Its high bits choose the bucket and its low bits are in the
 * entry, so a match is never a coincidence. A bucket has two slots: the costliest position so far, and the latest.
 */
public final class TranspositionTable {
    /** The largest table that fits one array. */
    public static final int MAX_MEGABYTES = 8192;

    /** With fewer, the bucket and the entry together would not hold the whole hash. */
    private static final int MIN_BUCKETS = 1024;

    private static final int BUCKETS_A_MEGABYTE = (1 << 20) / (2 * Long.BYTES);
    private static final int KEY_BITS = 55;
    private static final int WORK_BITS = 6;
    private static final int DATA_BITS = WORK_BITS + Bounds.BITS;

    /** Half a megabyte: about the second-level cache of one core. */
    private static final int CACHED_BUCKETS = 1 << 15;

    private final long[] slots;
    private final long buckets;

    private TranspositionTable(int buckets) {
        this.buckets = buckets;
        this.slots = new long[2 * buckets];
    }

    public static TranspositionTable ofMegabytes(int megabytes) {
        if (megabytes < 1 || megabytes > MAX_MEGABYTES) {
            throw new IllegalArgumentException("a table has 1 to " + MAX_MEGABYTES + " MB, not " + megabytes);
        }
        return new TranspositionTable(megabytes * BUCKETS_A_MEGABYTE);
    }

    /** A table with room for a search of about this many nodes. */
    public static TranspositionTable forNodes(int nodes) {
        return new TranspositionTable(Math.max(nodes, MIN_BUCKETS));
    }

    /** A table small enough for the processor's cache: this one if it is, or else a new one. */
    TranspositionTable cacheSized() {
        return buckets <= CACHED_BUCKETS ? this : new TranspositionTable(CACHED_BUCKETS);
    }

    /** The same for a position and its mirror image, and for no other. */
    static long hash(long mover, long occupied) {
        // In each column the sum is unique to its discs, and carries nothing into the next.
        long key = mover + occupied;
        return (Math.min(key, Bits.mirror(key)) * 0x9E3779B97F4A7C15L) & ((1L << KEY_BITS) - 1);
    }

    /** The {@link Bounds} of a position. The bits above them mean nothing to the caller. */
    int bounds(long hash) {
        int bucket = bucket(hash);
        // Racing threads can leave a position in both slots. Either entry is true, but a blend of their bits is not.
        return Math.max(dataIfSame(slots[bucket], hash), dataIfSame(slots[bucket + 1], hash));
    }

    /** Adds to what is known of a position. {@code nodes} is what the proof cost. */
    void store(long hash, int bounds, long nodes) {
        int bucket = bucket(hash);
        long costliest = slots[bucket];
        long latest = slots[bucket + 1];
        int known = Math.max(dataIfSame(costliest, hash), dataIfSame(latest, hash));
        int work = Math.max(work(known), Long.SIZE - Long.numberOfLeadingZeros(nodes));
        long entry = (hash << DATA_BITS) | (work << Bounds.BITS) | Bounds.both(bounds, known);
        if (dataIfSame(costliest, hash) != 0) {
            slots[bucket] = entry;
        } else if (work >= work((int) costliest)) {
            slots[bucket] = entry;
            slots[bucket + 1] = costliest;
        } else {
            slots[bucket + 1] = entry;
        }
    }

    private static int work(int data) {
        return (data >>> Bounds.BITS) & ((1 << WORK_BITS) - 1);
    }

    private int bucket(long hash) {
        return 2 * (int) (((hash >>> (KEY_BITS - 32)) * buckets) >>> 32);
    }

    /** Without a branch, so that the processor can wait for several buckets at once. */
    private static int dataIfSame(long entry, long hash) {
        long difference = (entry ^ (hash << DATA_BITS)) >>> DATA_BITS;
        return (int) (entry & ((difference - 1) >> 63)) & ((1 << DATA_BITS) - 1);
    }
}
