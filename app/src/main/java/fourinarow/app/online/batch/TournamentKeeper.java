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
import fourinarow.app.online.store.ServerTime;
import fourinarow.app.online.store.TournamentStore;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes the tournaments through a batch. One is read only when it is asked for, when it or one of its games has changed,
 * or when its time is up. Every server then steps it and the first to save wins, so none is the leader. Followers hear of
 * changes on the tick, which keeps a crowd from costing more than two messages each a second.
 */
final class TournamentKeeper {
    private static final Logger LOG = LoggerFactory.getLogger(TournamentKeeper.class);

    /** Moves wait meanwhile, so after this long the other tournaments are left to a later batch. */
    private static final Duration SLICE = Duration.ofMillis(200);

    final Audience audience = new Audience();

    private final Services server;
    private final TournamentStore store;
    private final RoomStore rooms;
    private final RoomKeeper roomKeeper;
    private final Quota quota;
    private final Quarantine quarantine = new Quarantine();
    private final Map<String, List<QueuedRequest>> waiting = new LinkedHashMap<>();
    private final Map<String, TournamentView> shown = new HashMap<>();

    /** To be stepped and shown on a tick, in this order. */
    private final Set<String> awake = new LinkedHashSet<>();

    /** When each must be woken, in the server's time. */
    private final Map<String, Long> alarms = new HashMap<>();

    private boolean missedNews = true;
    private boolean ticked;

    TournamentKeeper(Services server, RoomKeeper roomKeeper) {
        this.roomKeeper = roomKeeper;
        this.server = server;
        rooms = server.rooms();
        Limits limits = server.limits();
        store = server.tournaments();
        quota = new Quota(
                store,
                limits.of(Limit.TOURNAMENTS),
                limits.of(Limit.TOURNAMENTS_PER_ADDRESS),
                limits.of(Limit.TOURNAMENTS_PER_ADDRESS_PER_HOUR));
    }

    void take(QueuedRequest queued) {
        waiting.computeIfAbsent(queued.follower().id(), first -> new ArrayList<>())
                .add(queued);
    }

    /** It may have changed, or one of its games. */
    void wake(String id) {
        awake.add(id);
    }

    void wakeAll() {
        missedNews = true;
    }

    void resendAll() {
        shown.clear();
        awake.addAll(audience.ids());
    }

    void tick(long now) throws SQLException {
        if (missedNews) {
            awake.addAll(audience.ids());
            awake.addAll(store.underWay());
            missedNews = false;
        }
        alarms.forEach((id, due) -> {
            if (due <= now) {
                wake(id);
            }
        });
        shown.keySet().retainAll(audience.ids());
        ticked = true;
    }

    void finishBatch() {
        Set<String> turns = new LinkedHashSet<>(waiting.keySet());
        if (ticked) {
            awake.stream().filter(id -> !quarantine.isResting(id)).forEach(turns::add);
        }
        long start = System.nanoTime();
        for (String id : turns) {
            if (System.nanoTime() - start < SLICE.toNanos()) {
                settle(id, Objects.requireNonNullElse(waiting.remove(id), List.of()));
            }
        }
        ticked = false;
    }

    private void settle(String id, List<QueuedRequest> requests) {
        if (ticked) {
            awake.remove(id);
        }
        try {
            boolean settled;
            do {
                settled = attempt(id, requests);
            } while (!settled);
            quarantine.release(id);
        } catch (SQLException | RuntimeException failure) {
            server.warnings().failed("tournament " + Keys.label(id), failure);
            quarantine.add(id);
            wake(id);
            requests.forEach(queued -> queued.client().dismiss(Denial.NOT_SAVED));
        }
    }

    /** False if another server changed it meanwhile. */
    private boolean attempt(String id, List<QueuedRequest> requests) throws SQLException {
        ServerTime.Now time = server.time().now();
        long now = time.play();
        alarms.remove(id);
        Optional<SavedTournament> stored = store.find(id);
        TournamentDraft draft =
                new TournamentDraft(stored, new TournamentRules(now, server.limits()), time.calendar(), quota);
        Decisions decisions = Decisions.make(requests, draft);
        if (draft.tournament().isEmpty()) {
            decisions.deliver(audience);
            audience.dismissAll(id, Denial.NO_ROOM);
            return true;
        }
        SavedTournament decided = draft.tournament().get();
        Map<String, SavedRoom> games = rooms.findReadable(decided.tournament().rooms());
        List<String> ended = games.values().stream()
                .filter(game -> !game.room().inPlay())
                .map(SavedRoom::id)
                .toList();
        TournamentStep.Taken step = new TournamentStep(
                        server.rulesAt(now), server.limits(), roomKeeper.audience.keysIn(ended))
                .take(decided, games);
        SavedTournament next = step.next();
        if (!stored.equals(Optional.of(next)) || !step.rooms().isEmpty()) {
            if (!server.metrics().timeCommit(() -> store.save(next, step.rooms()))) {
                return false;
            }
            wake(id);
            roomKeeper.resendState(step.rooms().stream().map(SavedRoom::id).toList());
        }
        next.tournament().due().ifPresent(due -> alarms.put(id, due));
        if (stored.filter(was -> was.tournament().stage() == next.tournament().stage())
                .isEmpty()) {
            LOG.info(
                    "tournament {} is {}",
                    Keys.label(id),
                    Slugs.of(next.tournament().stage()));
        }
        step.rooms().forEach(room -> games.put(room.id(), room));
        decisions.deliver(audience);
        show(id, new TournamentView(next, games, now), decisions);
        return true;
    }

    private void show(String id, TournamentView view, Decisions decisions) {
        TournamentView earlier = ticked ? shown.put(id, view) : view;
        boolean news = earlier == null || !view.showsTheSameAs(earlier);
        audience.in(id).forEach((client, follower) -> {
            if (news || decisions.owesAnswerTo(client)) {
                client.sendState(
                        view.forHolderOf(follower.key(), follower.wantsEveryone(), client.invitationAddress()));
            }
        });
    }
}
