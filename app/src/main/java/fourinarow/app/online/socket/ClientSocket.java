package fourinarow.app.online.socket;

import fourinarow.app.online.rules.Limits;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** One open socket. */
final class ClientSocket {
    /** Whom the limits for each address count this against; empty for the server's own machine. */
    final Optional<String> sender;

    /** Where this client's friends find the server, if not where the client did. */
    final Optional<String> invitationAddress;

    private final Session session;
    private final Warnings warnings;
    private final Allowance messages = new Allowance(Limits.MESSAGES_PER_TEN_SECONDS, Duration.ofSeconds(10));
    private volatile long heardAt = System.nanoTime();
    private volatile boolean spoke;
    private volatile boolean gone;
    private volatile Optional<Future<?>> heartbeat = Optional.empty();

    ClientSocket(Session session, Optional<String> sender, Optional<String> invitationAddress, Warnings warnings) {
        this.warnings = warnings;
        this.session = session;
        this.sender = sender;
        this.invitationAddress = invitationAddress;
    }

    /** Counts a message, and says whether it is within the limit. */
    boolean maySpeak() {
        return messages.take();
    }

    void spoke() {
        spoke = true;
        heardAt = System.nanoTime();
    }

    /** Pongs alone keep no socket open: it must have asked for a room. */
    void pong() {
        if (spoke) {
            heardAt = System.nanoTime();
        }
    }

    boolean isSilentFor(Duration time) {
        return System.nanoTime() - heardAt > time.toNanos();
    }

    /** Never waits: a client that lets too many messages pile up is dropped. */
    void send(Reply reply) {
        if (!gone) {
            session.sendText(reply.json().toString(), Callback.from(() -> {}, failure -> drop()));
        }
    }

    /** Says why, and closes the socket. */
    void dismiss(Denial reason) {
        if (reason == Denial.FULL || reason == Denial.TOO_FAST) {
            warnings.log("turned away " + sender.orElse("a local client") + ": " + Slugs.of(reason));
        }
        send(new Reply.Refused(reason));
        gone = true;
        session.close(StatusCode.POLICY_VIOLATION, "", Callback.NOOP);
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

    void drop() {
        session.disconnect();
    }
}
