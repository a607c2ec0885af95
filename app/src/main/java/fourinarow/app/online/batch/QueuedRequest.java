package fourinarow.app.online.batch;

import fourinarow.play.protocol.Request;
import java.time.Duration;

/**
 * A request that waits for the next batch.
 *
 * @param first whether it is the socket's arrival
 * @param receivedAt by {@link System#nanoTime}
 */
public record QueuedRequest(
        Caller client, Follower follower, Request request, long requestId, boolean first, long receivedAt) {
    long waitedMillis() {
        return Duration.ofNanos(System.nanoTime() - receivedAt).toMillis();
    }
}
