package fourinarow.app.online.socket;

import fourinarow.play.protocol.Request;

/**
 * A request that waits for the next batch.
 *
 * @param first whether it is the socket's arrival
 */
record QueuedRequest(ClientSocket client, Follower follower, Request request, long requestId, boolean first) {}
