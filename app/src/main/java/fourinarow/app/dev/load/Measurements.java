package fourinarow.app.dev.load;

import fourinarow.play.protocol.Denial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What all the players of a run have seen. */
final class Measurements {
    private final List<Long> relayNanos = new ArrayList<>();
    private int losses;
    private final Map<Denial, Integer> refusals = new EnumMap<>(Denial.class);

    synchronized void relayed(long nanos) {
        relayNanos.add(nanos);
    }

    /** A player was shown less than the server had already acknowledged. */
    synchronized void lost() {
        losses++;
    }

    synchronized void refused(Denial reason) {
        refusals.merge(reason, 1, Integer::sum);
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

    synchronized String refusals() {
        return refusals.isEmpty() ? "none" : refusals.toString();
    }

    /** The time within which this share of the moves reached the opponent. */
    synchronized double relayMillis(double share) {
        Collections.sort(relayNanos);
        return relayNanos.isEmpty() ? Double.NaN : relayNanos.get((int) Math.ceil(share * moves()) - 1) / 1e6;
    }
}
