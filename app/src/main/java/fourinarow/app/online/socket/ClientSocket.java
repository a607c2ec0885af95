package fourinarow.app.online.socket;

import fourinarow.app.online.rules.Limit;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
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
final class ClientSocket {
    /** How long a dismissed client has to read why. */
    private static final Duration PARTING = Duration.ofSeconds(3);
    /** Whom the limits for each address count this against; empty for the server's own machine. */
    final Optional<String> sender;

    /** Where this client's friends find the server, if not where the client did. */
    final Optional<String> invitationAddress;

    private final Session session;
    private final Surroundings server;
    private final Allowance messages;
    private volatile long heardAt = System.nanoTime();
    private volatile boolean gone;
    private volatile Optional<Ticket> ticket = Optional.empty();
    private volatile Optional<Future<?>> heartbeat = Optional.empty();
    private boolean admitted;

    ClientSocket(Session session, Optional<String> sender, Optional<String> invitationAddress, Surroundings server) {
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
    Optional<Asked> ask(Request request) {
        heardAt = System.nanoTime();
        boolean first = ticket.isEmpty();
        if (first && request instanceof Request.Arrival arrival) {
            ticket = Optional.of(new Ticket(arrival));
        }
        return ticket.map(held -> new Asked(this, held, request, first));
    }

    Optional<Ticket> ticket() {
        return ticket;
    }

    void admit() {
        admitted = true;
    }

    boolean isAdmitted() {
        return admitted;
    }

    /** Pongs alone keep no socket open: it must have asked for a room. */
    void pong() {
        if (ticket.isPresent()) {
            heardAt = System.nanoTime();
        }
    }

    /** Pings it. If its silence will reach the limit before the next beat, that is the moment to drop it. */
    void beat() {
        send(new Reply.Ping());
        long left = untilSilent();
        if (left < server.limits().heartbeat().toNanos()) {
            later(left, () -> {
                if (untilSilent() <= 0) {
                    drop();
                }
            });
        }
    }

    /** Never waits: a client that lets too many messages pile up is dropped. */
    void send(Reply reply) {
        if (!gone) {
            session.sendText(reply.json().toString(), Callback.from(() -> {}, failure -> drop()));
        }
    }

    void refuse(Denial reason) {
        server.metrics().refused(reason);
        send(new Reply.Refused(reason));
    }

    /** Says why, and closes the socket. */
    synchronized void dismiss(Denial reason) {
        if (gone) {
            return;
        }
        if (reason == Denial.FULL || reason == Denial.TOO_FAST) {
            server.warnings().log("turned away " + sender.orElse("a local client") + ": " + Slugs.of(reason));
        }
        refuse(reason);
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

    boolean isGone() {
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
