package fourinarow.tools.fit;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.search.BookIndex;
import fourinarow.engine.search.Search;
import fourinarow.engine.search.TranspositionTable;
import fourinarow.tools.fit.Example.Probe;
import fourinarow.tools.fit.Example.Resolution;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Makes examples by watching the solver work on random openings, so that they are the positions that it really meets. */
final class Examples {
    private static final int NODES_AN_OPENING = 20_000;
    private static final int MAX_DISCS = 23;
    private static final int CHEAPEST = 4;
    private static final int ALWAYS_TAKEN = 400;
    private static final int COSTLIEST = 6_000;
    /** A move that costs this many times the cheapest is plainly worse, and is not searched to its end. */
    private static final int PATIENCE = 2;

    private final SplittableRandom random;
    private final Search search = new Search(TranspositionTable.ofMegabytes(2), BookIndex.EMPTY, this::consider);
    private List<Example> found = new ArrayList<>();
    private long lastProved;

    Examples(long seed) {
        random = new SplittableRandom(seed);
    }

    /** The examples from one more opening of 2 to 14 discs. */
    List<Example> next() {
        found = new ArrayList<>();
        long mover = 0;
        long occupied = 0;
        for (int discs = random.nextInt(2, 15); discs > 0; discs--) {
            long safe = safeFor(mover, occupied);
            if (safe == 0) {
                return found;
            }
            for (int skip = random.nextInt(Long.bitCount(safe)); skip > 0; skip--) {
                safe &= safe - 1;
            }
            mover ^= occupied;
            occupied |= safe & -safe;
        }
        search.allow(NODES_AN_OPENING);
        // The budget ends most searches early, so not all may start at a draw.
        search.score(mover, occupied, random.nextInt(-5, 7));
        return found;
    }

    private void consider(long mover, long occupied, int target, int bound, long nodes) {
        // A search that succeeds ends with the child of its winning move.
        long move = lastProved ^ occupied;
        lastProved = occupied;
        if (bound < target || Long.bitCount(occupied) >= MAX_DISCS || nodes < CHEAPEST || nodes > COSTLIEST) {
            return;
        }
        // Costly moments are rare and matter most, so they get a better chance.
        if (random.nextDouble(ALWAYS_TAKEN) > Math.sqrt((double) nodes * ALWAYS_TAKEN)) {
            return;
        }
        long others = safeFor(mover, occupied) & ~move;
        if (others == 0) {
            return;
        }
        Probe first = attempt(mover, occupied, target, move, 5 * (int) nodes + 50);
        if (first.result() != Resolution.REACHED) {
            return;
        }
        List<Probe> attempts = new ArrayList<>(List.of(first));
        int cheapest = first.nodes();
        for (; others != 0; others &= others - 1) {
            Probe attempt = attempt(mover, occupied, target, others & -others, PATIENCE * cheapest + 5);
            attempts.add(attempt);
            if (attempt.result() == Resolution.REACHED) {
                cheapest = Math.min(cheapest, attempt.nodes());
            }
        }
        found.add(new Example(mover, occupied, target, attempts));
    }

    private static Probe attempt(long mover, long occupied, int target, long move, int budget) {
        Search cold = new Search(TranspositionTable.forNodes(budget / 2), BookIndex.EMPTY);
        cold.allow(budget);
        int reply = cold.probe(mover ^ occupied, occupied | move, 1 - target);
        Resolution result = reply == Search.UNKNOWN
                ? Resolution.GAVE_UP
                : -reply >= target ? Resolution.REACHED : Resolution.FAILED;
        return new Probe(move, result, (int) cold.nodes());
    }

    private static long safeFor(long mover, long occupied) {
        return Bits.safeMoves(occupied, Bits.threats(mover ^ occupied, occupied));
    }
}
