package fourinarow.app.online.batch;

import fourinarow.play.protocol.Request;

/**
 * A request that waits for the next batch.
 *
 * @param first whether it is the socket's arrival
 */
public record QueuedRequest(Caller client, Follower follower, Request request, long requestId, boolean first) {}
