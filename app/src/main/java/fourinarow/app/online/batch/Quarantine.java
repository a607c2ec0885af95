package fourinarow.app.online.batch;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The rooms, or tournaments, that have failed by themselves. Unless somebody asks, each is tried ever more seldom. */
final class Quarantine {
    private static final long FIRST_REST = Duration.ofSeconds(1).toNanos();
    private static final long LONGEST_REST = Duration.ofSeconds(15).toNanos();

    private record Rest(long from, long nanos) {}

    private final Map<String, Rest> rests = new HashMap<>();

    void add(String id) {
        Rest last = rests.get(id);
        rests.put(id, new Rest(System.nanoTime(), last == null ? FIRST_REST : Math.min(2 * last.nanos, LONGEST_REST)));
    }

    void release(String id) {
        rests.remove(id);
    }

    boolean holds(String id) {
        return rests.containsKey(id);
    }

    boolean isResting(String id) {
        Rest rest = rests.get(id);
        return rest != null && System.nanoTime() - rest.from < rest.nanos;
    }
}
