package fourinarow.engine.sized;

/**
 * What earlier searches proved: a lower and an upper bound, each from -63 to 63. An entry is one {@code long}, so the
 * threads of a 64-bit JVM can share a table without locks.
 *
 * <pre>
 * | low 45 bits of the hash | work: 5 | lower bound + 64: 7 | 64 − upper bound: 7 |
 * </pre>
 *
 * <p>The hash's high bits choose a bucket of two slots: the costliest position so far, and the latest.
 */
public final class ProofTable {
    /** The largest table that fits one array. */
    public static final int MAX_MEGABYTES = 8192;

    private static final int BUCKETS_A_MEGABYTE = (1 << 20) / (2 * Long.BYTES);
    private static final int OFFSET = 64;
    private static final int UPPER = 0x7F;
    private static final int LOWER = UPPER << 7;
    private static final int WORK_SHIFT = 14;
    private static final int MAX_WORK = 31;
    private static final int WORK = MAX_WORK << WORK_SHIFT;
    private static final long DATA = WORK | LOWER | UPPER;
    private static final int DATA_BITS = 19;

    private final long[] slots;

    ProofTable(int buckets) {
        slots = new long[2 * buckets];
    }

    public static ProofTable ofMegabytes(int megabytes) {
        if (megabytes < 1 || megabytes > MAX_MEGABYTES) {
            throw new IllegalArgumentException("a table has 1 to " + MAX_MEGABYTES + " MB, not " + megabytes);
        }
        return new ProofTable(megabytes * BUCKETS_A_MEGABYTE);
    }

    static int lower(int known) {
        return ((known & LOWER) >> 7) - OFFSET;
    }

    static int upper(int known) {
        return OFFSET - (known & UPPER);
    }

    /** What is known of a position, for {@link #lower} and {@link #upper}. No branch, so that cache misses overlap. */
    int known(long hash) {
        int bucket = bucket(hash);
        return Math.max(match(slots[bucket], hash), match(slots[bucket + 1], hash));
    }

    /** Notes that a probe for {@code target} answered {@code bound}, at a cost of so many nodes. */
    void note(long hash, int target, int bound, long nodes) {
        int bucket = bucket(hash);
        long first = slots[bucket];
        int old = known(hash);
        int work = Math.min(Long.SIZE - Long.numberOfLeadingZeros(nodes), MAX_WORK) << WORK_SHIFT;
        int data = Math.max(old & WORK, work)
                | (bound >= target ? (bound + OFFSET) << 7 | (old & UPPER) : (old & LOWER) | (OFFSET - bound));
        long entry = hash << DATA_BITS | data;
        boolean isFirst = match(first, hash) != 0;
        if (isFirst || (data & WORK) >= (first & WORK)) {
            slots[bucket] = entry;
            entry = isFirst ? slots[bucket + 1] : first;
        }
        slots[bucket + 1] = entry;
    }

    private int bucket(long hash) {
        return (int) (((hash >>> 32) * slots.length) >>> 32) & ~1;
    }

    private static int match(long entry, long hash) {
        long rest = entry ^ hash << DATA_BITS;
        return (int) (rest & ((rest >>> DATA_BITS) - 1) >> 63 & DATA);
    }
}
