package fourinarow.app.online.socket;

import fourinarow.app.online.batch.Caller;
import fourinarow.app.online.batch.Follower;
import fourinarow.app.online.batch.QueuedRequest;
import fourinarow.app.online.batch.Services;
import fourinarow.app.online.quota.Allowance;
import fourinarow.app.online.rules.Limit;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Envelope;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** One open socket. */
final class ClientSocket implements Caller {
    /** How long a dismissed client has to read why. */
    private static final Duration PARTING = Duration.ofSeconds(3);

    private final Optional<String> sender;
    private final Optional<String> invitationAddress;
    private final Session session;
    private final Services server;
    private final Allowance messages;
    private volatile long heardAt = System.nanoTime();
    private volatile boolean gone;
    private volatile Optional<Follower> follower = Optional.empty();
    private volatile Optional<Future<?>> heartbeat = Optional.empty();
    private boolean admitted;
    private long answered;

    ClientSocket(Session session, Optional<String> sender, Optional<String> invitationAddress, Services server) {
        this.server = server;
        messages = new Allowance(server.limits().of(Limit.MESSAGES_PER_TEN_SECONDS), Duration.ofSeconds(10));
        this.session = session;
        this.sender = sender;
        this.invitationAddress = invitationAddress;
    }

    /** Counts a message, and says whether it is within the limit. */
    boolean maySpeak() {
        return messages.take();
    }

    /** Empty if it has not said where it is, and this request does not either. */
    Optional<QueuedRequest> ask(Envelope<Request> envelope) {
        Request request = envelope.body();
        heardAt = System.nanoTime();
        boolean first = follower.isEmpty();
        if (first && request instanceof Request.Arrival arrival) {
            follower = Optional.of(new Follower(arrival));
        }
        return follower.map(
                held -> new QueuedRequest(this, held, request, envelope.requestId(), first, System.nanoTime()));
    }

    Optional<Follower> follower() {
        return follower;
    }

    @Override
    public Optional<String> sender() {
        return sender;
    }

    @Override
    public Optional<String> invitationAddress() {
        return invitationAddress;
    }

    @Override
    public void admit() {
        admitted = true;
    }

    @Override
    public boolean isAdmitted() {
        return admitted;
    }

    /** Pongs alone keep no socket open: it must have asked for a room. */
    void pong() {
        if (follower.isPresent()) {
            heardAt = System.nanoTime();
        }
    }

    /** Pings it. If its silence will reach the limit before the next beat, that is the moment to drop it. */
    void beat() {
        send(new Reply.Ping(), 0);
        long left = untilSilent();
        if (left < server.limits().heartbeat().toNanos()) {
            later(left, () -> {
                if (untilSilent() <= 0) {
                    drop();
                }
            });
        }
    }

    @Override
    public void answered(long requestId) {
        answered = requestId == 0 ? answered : requestId;
    }

    @Override
    public void sendState(Reply state) {
        send(state, answered);
    }

    /** Never waits: a client that lets too many messages pile up is dropped. */
    private void send(Reply reply, long requestId) {
        if (!gone) {
            session.sendText(Envelope.text(reply.json(), requestId), Callback.from(() -> {}, failure -> drop()));
        }
    }

    @Override
    public void refuse(Denial reason, long requestId) {
        server.metrics().refused(reason);
        send(new Reply.Refused(reason), requestId);
    }

    @Override
    public synchronized void dismiss(Denial reason) {
        if (gone) {
            return;
        }
        if (reason == Denial.FULL || reason == Denial.TOO_FAST) {
            server.warnings().log("turned away " + sender.orElse("a local client") + ": " + Slugs.of(reason));
        }
        refuse(reason, 0);
        gone = true;
        // After any other status Jetty hangs up at once, and the reset can overtake the reason.
        session.close(StatusCode.NORMAL, "", Callback.NOOP);
        later(PARTING.toNanos(), this::drop);
    }

    /** Takes the timer that pings this socket, to end it when the socket closes. */
    void keep(Future<?> timer) {
        heartbeat = Optional.of(timer);
    }

    void left() {
        heartbeat.ifPresent(timer -> timer.cancel(false));
        gone = true;
    }

    @Override
    public boolean isGone() {
        return gone;
    }

    private void drop() {
        session.disconnect();
    }

    private long untilSilent() {
        return heardAt + server.limits().silence().toNanos() - System.nanoTime();
    }

    private static void later(long nanos, Runnable work) {
        CompletableFuture.delayedExecutor(nanos, TimeUnit.NANOSECONDS, Runnable::run)
                .execute(work);
    }
}
