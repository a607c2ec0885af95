package fourinarow.app.online.batch;

import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import java.util.Optional;

/** A client's socket, as the batches see it. No method waits for the client. */
public interface Caller {
    /** Whom the limits for each address count this against; empty for the server's own machine. */
    Optional<String> sender();

    /** Where this client's friends find the server, if not where the client did. */
    Optional<String> invitationAddress();

    /** Its arrival has been granted. */
    void admit();

    boolean isAdmitted();

    boolean isGone();

    /** From now on, states show what came of this request. */
    void answered(long requestId);

    void sendState(Reply state);

    void refuse(Denial reason, long requestId);

    /** Says why, and closes the socket. */
    void dismiss(Denial reason);
}
