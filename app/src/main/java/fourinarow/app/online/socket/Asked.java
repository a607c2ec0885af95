package fourinarow.app.online.socket;

import fourinarow.play.protocol.Request;

/**
 * A request that waits for the next batch.
 *
 * @param first whether it is the socket's arrival
 */
record Asked(ClientSocket client, Ticket ticket, Request request, boolean first) {}
