package fourinarow.app.dev.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What all the players of a run have seen. */
final class Tally {
    private final List<Long> relayNanos = new ArrayList<>();
    private int losses;
    private int refusals;

    synchronized void relayed(long nanos) {
        relayNanos.add(nanos);
    }

    /** A player was shown less than the server had already acknowledged. */
    synchronized void lost() {
        losses++;
    }

    synchronized void refused() {
        refusals++;
    }

    /** Forgets the times so far. Losses and refusals always count. */
    synchronized void endWarmUp() {
        relayNanos.clear();
    }

    synchronized int moves() {
        return relayNanos.size();
    }

    synchronized int losses() {
        return losses;
    }

    synchronized int refusals() {
        return refusals;
    }

    /** The time within which this share of the moves reached the opponent. */
    synchronized double relayMillis(double share) {
        Collections.sort(relayNanos);
        return relayNanos.isEmpty() ? Double.NaN : relayNanos.get((int) Math.ceil(share * moves()) - 1) / 1e6;
    }
}
