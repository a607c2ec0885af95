package fourinarow.tools.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How long something took, each time. */
final class Timings {
    private final List<Long> nanos = new ArrayList<>();

    synchronized void add(long taken) {
        nanos.add(taken);
    }

    synchronized void clear() {
        nanos.clear();
    }

    synchronized int count() {
        return nanos.size();
    }

    synchronized String summary() {
        Collections.sort(nanos);
        return nanos.isEmpty()
                ? "(never timed)"
                : "%.1f ms (median), %.1f ms (p99), %.1f ms (worst)".formatted(millis(0.5), millis(0.99), millis(1));
    }

    private double millis(double share) {
        return nanos.get((int) Math.ceil(share * nanos.size()) - 1) / 1e6;
    }
}
