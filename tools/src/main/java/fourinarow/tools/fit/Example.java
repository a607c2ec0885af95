package fourinarow.tools.fit;

import java.util.List;

/** A position in which some move reaches the target, and what each safe move cost when searched from an empty table. */
record Example(long mover, long occupied, int target, List<Probe> attempts) {
    enum Resolution {
        REACHED,
        FAILED,
        GAVE_UP
    }

    record Probe(long move, Resolution result, int nodes) {}

    /** The cost of the cheapest move that reaches the target. */
    int cheapest() {
        return attempts.stream()
                .filter(attempt -> attempt.result() == Resolution.REACHED)
                .mapToInt(Probe::nodes)
                .min()
                .orElseThrow();
    }
}
