package fourinarow.app.online.batch;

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
        void arrive(QueuedRequest queued, Collection<Follower> ahead) throws RefusedException, SQLException;

        void act(Follower follower, Request request) throws RefusedException;
    }

    private final List<QueuedRequest> requests;
    private final Map<Caller, Follower> admitted = new HashMap<>();
    private final List<Runnable> refusals = new ArrayList<>();

    private Decisions(List<QueuedRequest> requests) {
        this.requests = requests;
    }

    /** Applies the requests to the draft, in their order. */
    static Decisions make(List<QueuedRequest> requests, Draft draft) throws SQLException {
        Decisions decisions = new Decisions(requests);
        for (QueuedRequest queued : requests) {
            decisions.decide(queued, draft);
        }
        return decisions;
    }

    /** Lets the newcomers in, and sends the refusals. */
    void deliver(Audience audience) {
        admitted.forEach(audience::add);
        refusals.forEach(Runnable::run);
        requests.forEach(queued -> queued.client().answered(queued.requestId()));
    }

    boolean admitsAnyone() {
        return !admitted.isEmpty();
    }

    boolean owesAnswerTo(Caller client) {
        return requests.stream().anyMatch(queued -> queued.client().equals(client));
    }

    private void decide(QueuedRequest queued, Draft draft) throws SQLException {
        Caller client = queued.client();
        try {
            if (queued.first()) {
                draft.arrive(queued, admitted.values());
                admitted.put(client, queued.follower());
            } else if (client.isAdmitted() || admitted.containsKey(client)) {
                RefusedException.require(!(queued.request() instanceof Request.Arrival), Denial.MALFORMED);
                draft.act(queued.follower(), queued.request());
            }
        } catch (RefusedException e) {
            // Whoever is in stays, and gets the true state next. A socket that got nowhere is of no further use.
            refusals.add(
                    queued.first()
                            ? () -> client.dismiss(e.reason)
                            : () -> client.refuse(e.reason, queued.requestId()));
        } catch (RuntimeException bug) {
            // A bug that one request meets must not stop the others.
            LoggerFactory.getLogger(Decisions.class).error("unexpected failure", bug);
        }
    }
}
