package fourinarow.app.online.quota;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A rate limit for each address. The server's own machine has none. Thread-safe. */
public final class Allowances {
    private final Map<String, Allowance> bySender = new HashMap<>();
    private final int uses;
    private final Duration period;
    private final Allowance sweeps;

    public Allowances(int uses, Duration period) {
        this.uses = uses;
        this.period = period;
        sweeps = new Allowance(1, period);
    }

    public synchronized boolean take(Optional<String> sender) {
        if (sweeps.take()) {
            bySender.values().removeIf(Allowance::isWhole);
        }
        return sender.map(name -> bySender.computeIfAbsent(name, first -> new Allowance(uses, period))
                        .take())
                .orElse(true);
    }

    /** Whether {@link #take} would succeed. */
    public synchronized boolean hasLeft(Optional<String> sender) {
        return sender.map(bySender::get).map(Allowance::hasLeft).orElse(true);
    }
}
