package fourinarow.engine.search;

import fourinarow.engine.bits.Bits;
import java.util.HashMap;
import java.util.Map;

/** Minimax with no pruning at all, to check the rules against. It only remembers the positions that it has seen. */
final class PlainSearch {
    private final Map<Long, Integer> scores = new HashMap<>();

    int score(long mover, long occupied) {
        if (occupied == Bits.BOARD) {
            return 0;
        }
        // Unique to the position, and scrambled for the sake of the hash map.
        long key = (mover + occupied) * 0x9E3779B97F4A7C15L;
        Integer known = scores.get(key);
        if (known != null) {
            return known;
        }
        int best = winsAtOnce(mover, occupied) ? 21 - Long.bitCount(mover) : bestMove(mover, occupied);
        scores.put(key, best);
        return best;
    }

    static boolean winsAtOnce(long mover, long occupied) {
        for (long moves = Bits.playable(occupied); moves != 0; moves &= moves - 1) {
            if (Bits.hasFour(mover | Long.lowestOneBit(moves))) {
                return true;
            }
        }
        return false;
    }

    private int bestMove(long mover, long occupied) {
        int best = Integer.MIN_VALUE;
        for (long moves = Bits.playable(occupied); moves != 0; moves &= moves - 1) {
            best = Math.max(best, -score(mover ^ occupied, occupied | Long.lowestOneBit(moves)));
        }
        return best;
    }
}
