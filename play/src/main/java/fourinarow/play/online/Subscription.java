package fourinarow.play.online;

import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Follows a room or a tournament. The player's latest request is sent on every new socket, until it is answered. */
public abstract class Subscription<S extends Reply> {
    private final Class<S> stateType;
    private final Runnable changed;
    private final Connection connection;
    private Feed<S> feed = new Feed<>(Feed.Link.CONNECTING, Optional.empty(), Optional.empty(), Optional.empty());
    private long lastId;
    /** That of the pending request; 0 until it has been sent on this socket. */
    private long pendingId;

    /** Nothing happens until its {@link #connection} is started. */
    protected Subscription(
            Class<S> stateType, Connection.Host host, LongSupplier clock, IntSupplier random, Runnable changed) {
        this.stateType = stateType;
        this.changed = changed;
        connection = new Connection(host, new Listener(), clock, random);
    }

    /** A socket's first message. */
    protected abstract Request arrival();

    /** Takes in a state, through {@link #accept} unless it is to be passed over. */
    protected abstract void see(S state);

    /** Whether the server has made what this tab asked for. One that knows no other rules makes a classic game. */
    protected abstract boolean isAsAsked(S state);

    /** The server knows no such room or tournament. */
    protected abstract void end();

    public final Connection connection() {
        return connection;
    }

    /** Takes the place of any earlier request. While the line is down, it waits. */
    public final void ask(Request request) {
        if (!feed.pending().equals(Optional.of(request))) {
            feed = feed.asking(request);
            sendPending();
        }
        changed.run();
    }

    public final void dismissSetback() {
        feed = feed.withoutSetback();
    }

    protected final Feed<S> feed() {
        return feed;
    }

    /** {@code overtaken} says that the pending request makes no sense in this state. */
    protected final void accept(S state, boolean overtaken) {
        feed = (overtaken ? feed.answered() : feed).seeing(state);
        if (pendingId == 0) {
            sendPending();
        }
    }

    /** For a request that belongs to its moment, and so is never sent again. */
    protected final void sendOnce(Request request) {
        connection.send(request, ++lastId);
    }

    private void sendPending() {
        pendingId = 0;
        if (feed.isLive() && feed.pending().isPresent()) {
            sendOnce(feed.pending().get());
            pendingId = lastId;
        }
    }

    private final class Listener implements Connection.Listener {
        @Override
        public void opened() {
            pendingId = 0;
            sendOnce(arrival());
        }

        /** A reply need not carry an id, and then answers whatever was sent. */
        @Override
        public void heard(Reply reply, long requestId) {
            long answered = requestId == 0 ? pendingId : requestId;
            if (reply instanceof Reply.Refused refused) {
                feed = feed.refused(refused.reason(), pendingId > 0 && answered == pendingId);
                if (feed.link() == Feed.Link.ENDED) {
                    end();
                }
            } else if (stateType.isInstance(reply) && !isAsAsked(stateType.cast(reply))) {
                feed = feed.misunderstood(arrival());
                connection.stop();
            } else if (stateType.isInstance(reply)) {
                feed = pendingId > 0 && answered >= pendingId ? feed.answered() : feed;
                see(stateType.cast(reply));
            }
            changed.run();
        }

        @Override
        public void lost() {
            feed = feed.lost();
            changed.run();
        }
    }
}
