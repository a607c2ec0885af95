package fourinarow.app.online.batch;

import fourinarow.app.online.quota.Quota;
import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.rules.SavedTournament;
import fourinarow.app.online.rules.TournamentRules;
import fourinarow.app.online.rules.TournamentStep;
import fourinarow.app.online.rules.TournamentView;
import fourinarow.app.online.store.RoomStore;
import fourinarow.app.online.store.TournamentStore;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes the tournaments through a batch. On each tick every server steps every tournament that is under way, and the
 * first to save wins, so none is the leader and none is missed. Followers hear of changes on the tick, which keeps a
 * crowd from costing more than two messages each a second.
 */
final class TournamentKeeper {
    private static final Logger LOG = LoggerFactory.getLogger(TournamentKeeper.class);

    final Audience audience = new Audience();
    final TournamentStore store;

    private final Services server;
    private final RoomStore rooms;
    private final Quota quota;
    private final Map<String, List<QueuedRequest>> waiting = new HashMap<>();
    private final Map<String, TournamentView> shown = new HashMap<>();
    private boolean ticked;

    TournamentKeeper(Services server, RoomStore rooms) {
        this.server = server;
        this.rooms = rooms;
        Limits limits = server.limits();
        store = new TournamentStore(server.database());
        quota = new Quota(
                store,
                limits.of(Limit.TOURNAMENTS),
                limits.of(Limit.TOURNAMENTS_PER_ADDRESS),
                limits.of(Limit.TOURNAMENTS_PER_ADDRESS_PER_HOUR));
    }

    void take(QueuedRequest queued) {
        requestsTo(queued.follower().id()).add(queued);
    }

    void tick() throws SQLException {
        store.underWay().forEach(this::requestsTo);
        audience.ids().forEach(this::requestsTo);
        shown.keySet().retainAll(audience.ids());
        ticked = true;
    }

    void finishBatch() {
        try {
            waiting.forEach(this::settle);
        } finally {
            waiting.clear();
            ticked = false;
        }
    }

    private List<QueuedRequest> requestsTo(String id) {
        return waiting.computeIfAbsent(id, first -> new ArrayList<>());
    }

    private void settle(String id, List<QueuedRequest> requests) {
        try {
            boolean settled;
            do {
                settled = attempt(id, requests);
            } while (!settled);
        } catch (SQLException e) {
            server.warnings().log("cannot save tournament " + Keys.label(id) + ": " + e.getMessage());
            requests.forEach(queued -> queued.client().dismiss(Denial.NOT_SAVED));
        }
    }

    /** False if another server changed it meanwhile. */
    private boolean attempt(String id, List<QueuedRequest> requests) throws SQLException {
        long now = server.time().now();
        Optional<SavedTournament> stored = store.find(id);
        TournamentDraft draft = new TournamentDraft(
                stored,
                new TournamentRules(now, server.limits()),
                server.clock().instant(),
                quota);
        Decisions decisions = Decisions.make(requests, draft);
        if (draft.tournament().isEmpty()) {
            decisions.deliver(audience);
            audience.dismissAll(id, Denial.NO_ROOM);
            return true;
        }
        SavedTournament decided = draft.tournament().get();
        Map<String, SavedRoom> games = rooms.find(decided.tournament().rooms());
        TournamentStep.Taken step = new TournamentStep(server.rulesAt(now), server.limits()).take(decided, games);
        SavedTournament next = step.next();
        if (!stored.equals(Optional.of(next)) && !server.metrics().timeCommit(() -> store.save(next, step.opened()))) {
            return false;
        }
        if (stored.filter(was -> was.tournament().stage() == next.tournament().stage())
                .isEmpty()) {
            LOG.info(
                    "tournament {} is {}",
                    Keys.label(id),
                    Slugs.of(next.tournament().stage()));
        }
        step.opened().forEach(room -> games.put(room.id(), room));
        decisions.deliver(audience);
        show(id, new TournamentView(next, games, now), decisions);
        return true;
    }

    private void show(String id, TournamentView view, Decisions decisions) {
        TournamentView earlier = ticked ? shown.put(id, view) : view;
        boolean news = earlier == null || !view.showsTheSameAs(earlier);
        audience.in(id).forEach((client, follower) -> {
            if (news || decisions.owesAnswerTo(client)) {
                client.sendState(view.forHolderOf(follower.key(), client.invitationAddress()));
            }
        });
    }
}
