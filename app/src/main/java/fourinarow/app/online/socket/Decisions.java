package fourinarow.app.online.socket;

import fourinarow.app.online.rules.RefusedException;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** What came of the requests to one room or tournament. Nobody hears of it until the change is on the disk. */
final class Decisions {
    /** The state that the requests change. */
    interface Draft {
        /** {@code ahead} are those who arrived in the same batch. */
        void arrive(Asked asked, Collection<Ticket> ahead) throws RefusedException, SQLException;

        void act(Ticket ticket, Request request) throws RefusedException;
    }

    private final List<Asked> requests;
    private final Map<ClientSocket, Ticket> admitted = new HashMap<>();
    private final List<Runnable> refusals = new ArrayList<>();

    Decisions(List<Asked> requests, Draft draft) throws SQLException {
        this.requests = requests;
        for (Asked asked : requests) {
            ClientSocket client = asked.client();
            try {
                if (asked.first()) {
                    draft.arrive(asked, admitted.values());
                    admitted.put(client, asked.ticket());
                } else if (client.isAdmitted() || admitted.containsKey(client)) {
                    RefusedException.require(!(asked.request() instanceof Request.Arrival), Denial.MALFORMED);
                    draft.act(asked.ticket(), asked.request());
                }
            } catch (RefusedException e) {
                // Whoever is in stays, and gets the true state next. A socket that got nowhere is of no further use.
                refusals.add(asked.first() ? () -> client.dismiss(e.reason) : () -> client.refuse(e.reason));
            } catch (RuntimeException bug) {
                // A bug that one request meets must not stop the others.
                LoggerFactory.getLogger(Decisions.class).error("unexpected failure", bug);
            }
        }
    }

    /** Lets the newcomers in, and sends the refusals. */
    void deliver(Audience audience) {
        admitted.forEach(audience::add);
        refusals.forEach(Runnable::run);
    }

    boolean admitsAnyone() {
        return !admitted.isEmpty();
    }

    boolean owesAnswerTo(ClientSocket client) {
        return requests.stream().anyMatch(asked -> asked.client().equals(client));
    }
}
