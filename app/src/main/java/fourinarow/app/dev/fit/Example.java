package fourinarow.app.dev.fit;

import java.util.List;

/** A position in which some move reaches the target, and what each safe move cost when searched from an empty table. */
record Example(long mover, long occupied, int target, List<Attempt> attempts) {
    enum Result {
        REACHED,
        FAILED,
        GAVE_UP
    }

    record Attempt(long move, Result result, int nodes) {}

    /** The cost of the cheapest move that reaches the target. */
    int cheapest() {
        return attempts.stream()
                .filter(attempt -> attempt.result() == Result.REACHED)
                .mapToInt(Attempt::nodes)
                .min()
                .orElseThrow();
    }
}
