package fourinarow.engine.search;

import java.util.Arrays;

/**
 * Rates moves by how cheaply they are likely to reach a target: a network with one hidden layer, fitted by {@code four
 * dev fit}. A unit is the sum of one weight for each {@link MoveFeatures feature} of the position and of the move, or
 * zero if that is negative. The rating is the first half of the units less the second.
 *
 * <p>Neither Java 17 nor Wasm GC has vector arithmetic to rely on, so four units share a {@code long}, 16 bits each.
 */
public final class MoveNetwork {
    public static final int UNITS = 64;

    /** A weight is one character, and this one is zero. */
    public static final char ZERO = '?';
    /** From {@code #} to {@code [}, none of which a string has to escape. */
    public static final int MAX_WEIGHT = 28;

    private static final int WORDS = UNITS / 4;
    private static final long EACH_UNIT = 0x0001_0001_0001_0001L;
    /** Sums start here, so that none borrows from its neighbour, and the top bit stays set unless the sum is negative. */
    private static final long ORIGIN = EACH_UNIT << 15;

    private static final long[] WEIGHTS = pack(MoveWeights.RED, MoveWeights.YELLOW);

    private final MoveFeatures features = new MoveFeatures();
    private final long[] positionSums = new long[WORDS];
    private final long[] moveSums = new long[WORDS];

    /** Prepares to rate the moves of a position. */
    void enter(long mover, long occupied, long threats, long enemyThreats, int target) {
        features.ofPosition(mover, occupied, threats, enemyThreats, target);
        Arrays.fill(positionSums, ORIGIN);
        addFeatures(positionSums, positionSums);
    }

    int rate(long move, long threatsAfter) {
        features.ofMove(move, threatsAfter);
        addFeatures(positionSums, moveSums);
        long good = 0;
        long bad = 0;
        for (int word = 0; word < WORDS / 2; word++) {
            good += positiveParts(moveSums[word]);
            bad += positiveParts(moveSums[word + WORDS / 2]);
        }
        return total(good) - total(bad);
    }

    /** Eight words at a time, which stay in registers. */
    private void addFeatures(long[] from, long[] to) {
        for (int word = 0; word < WORDS; word += 8) {
            long a = from[word], b = from[word + 1], c = from[word + 2], d = from[word + 3];
            long e = from[word + 4], f = from[word + 5], g = from[word + 6], h = from[word + 7];
            for (int i = 0; i < features.size(); i++) {
                int at = features.get(i) * WORDS + word;
                a += WEIGHTS[at];
                b += WEIGHTS[at + 1];
                c += WEIGHTS[at + 2];
                d += WEIGHTS[at + 3];
                e += WEIGHTS[at + 4];
                f += WEIGHTS[at + 5];
                g += WEIGHTS[at + 6];
                h += WEIGHTS[at + 7];
            }
            to[word] = a;
            to[word + 1] = b;
            to[word + 2] = c;
            to[word + 3] = d;
            to[word + 4] = e;
            to[word + 5] = f;
            to[word + 6] = g;
            to[word + 7] = h;
        }
    }

    private static long positiveParts(long sums) {
        long positive = sums & ORIGIN;
        return sums & (positive - (positive >>> 15));
    }

    private static int total(long units) {
        return (int) ((units * EACH_UNIT) >>> 48);
    }

    private static long[] pack(String red, String yellow) {
        String weights = red.concat(yellow).replace("\n", "");
        long[] words = new long[weights.length() / 4];
        for (int word = 0; word < words.length; word++) {
            words[word] = twoUnits(weights, 4 * word) + ((long) twoUnits(weights, 4 * word + 2) << 32);
        }
        return words;
    }

    /** An {@code int}, since in JavaScript every operation on a {@code long} allocates. */
    private static int twoUnits(String weights, int at) {
        return (weights.charAt(at) - ZERO) + ((weights.charAt(at + 1) - ZERO) << 16);
    }
}
