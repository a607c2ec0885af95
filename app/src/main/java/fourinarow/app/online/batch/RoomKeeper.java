package fourinarow.app.online.batch;

import fourinarow.app.online.quota.Quota;
import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.rules.Stall;
import fourinarow.app.online.store.RoomStore;
import fourinarow.app.online.store.ServerTime;
import fourinarow.app.online.store.ServerTime.Now;
import fourinarow.app.online.store.StallStore;
import fourinarow.play.protocol.Denial;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes the rooms through a batch: it reads them, decides their requests, saves them in one commit, and only then tells
 * those concerned. A room that another server has changed meanwhile is read and decided again.
 */
final class RoomKeeper {
    private static final Logger LOG = LoggerFactory.getLogger(RoomKeeper.class);

    final RoomAudience audience;

    private final Services server;
    private final ServerTime time;
    private final RoomStore store;
    private final StallStore stalls;
    private final FlagWatch flags;
    private final Quota quota;
    private final Consumer<String> wakeTournament;
    private final Quarantine quarantine = new Quarantine();
    private final Map<String, List<QueuedRequest>> waiting = new HashMap<>();
    private final Set<String> owedState = new HashSet<>();

    private record Decided(String id, RoomDraft draft, Decisions decisions, Optional<RoomStore.Change> change) {}

    /** {@code wakeTournament} gets the id of a tournament whose game may have changed. */
    RoomKeeper(Services server, Consumer<String> wakeTournament) {
        this.server = server;
        this.wakeTournament = wakeTournament;
        Limits limits = server.limits();
        audience = new RoomAudience(server);
        time = server.time();
        store = server.rooms();
        stalls = server.stalls();
        flags = new FlagWatch(server, audience);
        quota = new Quota(
                store,
                limits.of(Limit.ROOMS),
                limits.of(Limit.ROOMS_PER_ADDRESS),
                limits.of(Limit.ROOMS_PER_ADDRESS_PER_HOUR));
    }

    void take(QueuedRequest queued) {
        requestsTo(queued.follower().id()).add(queued);
    }

    void leave(Caller client, Follower follower) {
        audience.leave(client, follower);
        resendState(List.of(follower.id()));
    }

    /** These rooms may have changed, or who is in them. */
    void resendState(Collection<String> ids) {
        for (String id : ids) {
            if (audience.here.ids().contains(id)) {
                owedState.add(id);
                requestsTo(id);
            }
        }
    }

    void resendAll() {
        resendState(audience.here.ids());
    }

    void tick(long now) throws SQLException {
        flags.due(now).stream().filter(id -> !quarantine.isResting(id)).forEach(this::requestsTo);
    }

    void finishBatch() {
        try {
            List<String> suspects =
                    waiting.keySet().stream().filter(quarantine::holds).toList();
            settleOrSplit(waiting.keySet().stream()
                    .filter(id -> !quarantine.holds(id))
                    .toList());
            for (String id : suspects) {
                settleOrSplit(List.of(id));
            }
        } catch (SQLException outage) {
            server.warnings().log("cannot save " + waiting.size() + " room(s): " + outage.getMessage());
            refuse(List.copyOf(waiting.keySet()));
        } finally {
            waiting.clear();
            owedState.clear();
        }
        audience.publish();
    }

    private List<QueuedRequest> requestsTo(String id) {
        return waiting.computeIfAbsent(id, first -> new ArrayList<>());
    }

    private List<String> unsettled(List<String> ids) {
        return ids.stream().filter(waiting::containsKey).toList();
    }

    /** Halves a batch that fails, until the room to blame fails alone. Throws if nothing at all can be saved. */
    private void settleOrSplit(List<String> ids) throws SQLException {
        for (List<String> left = ids; !left.isEmpty(); left = unsettled(left)) {
            Now now = time.now();
            try {
                settle(left, now, true);
            } catch (SQLException | RuntimeException failure) {
                // The commit may have been made, and only its answer lost.
                owedState.addAll(left);
                time.beat();
                split(unsettled(left), now.play(), failure);
            }
        }
    }

    private void split(List<String> ids, long now, Exception failure) throws SQLException {
        if (ids.size() == 1) {
            server.warnings().failed("room " + Keys.label(ids.get(0)), failure);
            quarantine.add(ids.get(0));
            stalls.note(ids, new Stall(now, Stall.OPEN));
            refuse(ids);
        } else {
            settleOrSplit(ids.subList(0, ids.size() / 2));
            settleOrSplit(ids.subList(ids.size() / 2, ids.size()));
        }
    }

    /** Refuses each change, with the true state. Where that cannot be read, it hangs up. */
    private void refuse(List<String> ids) {
        try {
            settle(ids, time.latest(), false);
        } catch (SQLException | RuntimeException unreadable) {
            for (String id : unsettled(ids)) {
                requestsTo(id).forEach(queued -> queued.client().dismiss(Denial.NOT_SAVED));
                audience.here.dismissAll(id, Denial.NOT_SAVED);
                waiting.remove(id);
            }
        }
    }

    /** Those are left waiting that another server has changed meanwhile, or whose time it has. */
    private void settle(List<String> ids, Now now, boolean writable) throws SQLException {
        Map<String, SavedRoom> stored = store.find(ids);
        List<String> ticking = stored.values().stream()
                .filter(saved -> saved.room().deadline().isPresent())
                .map(SavedRoom::id)
                .toList();
        Optional<Map<String, Stall>> current = stalls.find(ticking, time.lost());
        if (current.isEmpty() && writable) {
            time.beat();
            return;
        }
        Map<String, Stall> stalled = current.orElse(Map.of());
        Map<String, List<String>> elsewhere = audience.elsewhere(ids);
        Map<String, Long> ends = store.lastEnds(stored.values().stream()
                .filter(this::isEnteredLate)
                .map(SavedRoom::id)
                .toList());
        RoomDraft.Setting setting =
                new RoomDraft.Setting(server.rulesAt(now.play()), now, writable, quota, server.limits(), audience.here);
        List<Decided> all = new ArrayList<>();
        for (String id : ids) {
            RoomDraft draft = new RoomDraft(Optional.ofNullable(stored.get(id)), setting);
            draft.runClocks(Optional.ofNullable(stalled.get(id)), requestsTo(id));
            all.add(new Decided(id, draft, Decisions.make(requestsTo(id), draft), draft.change()));
        }
        List<RoomStore.Change> changes =
                all.stream().flatMap(room -> room.change.stream()).toList();
        Set<String> saved = changes.isEmpty() ? Set.of() : server.metrics().timeCommit(() -> store.save(changes));
        for (Decided room : all) {
            if (room.change.isEmpty() || saved.contains(room.id)) {
                waiting.remove(room.id);
                if (writable) {
                    quarantine.release(room.id);
                }
                tell(room, elsewhere.getOrDefault(room.id, List.of()), now.play(), ends.getOrDefault(room.id, 0L));
            }
        }
        stalls.forget(stalled.keySet().stream().filter(saved::contains).toList(), now.play());
    }

    /** Whoever comes after a game's end must be told its date. */
    private boolean isEnteredLate(SavedRoom saved) {
        return saved.room().outcome().isPresent()
                && requestsTo(saved.id()).stream().anyMatch(QueuedRequest::first);
    }

    private void tell(Decided room, List<String> keysElsewhere, long now, long endedAt) {
        audience.deliver(room.id, room.decisions);
        room.draft.milestones().forEach(milestone -> LOG.info("room {} {}", Keys.label(room.id), milestone));
        server.metrics().moved(room.draft.moves());
        if (room.draft.room().isEmpty()) {
            audience.here.dismissAll(room.id, Denial.NO_ROOM);
            return;
        }
        SavedRoom saved = room.draft.room().get();
        boolean news = room.change.isPresent() || room.decisions.admitsAnyone() || owedState.contains(room.id);
        audience.show(saved, keysElsewhere, now, endedAt, client -> news || room.decisions.owesAnswerTo(client));
        saved.room().terms().tournament().ifPresent(wakeTournament);
    }
}
