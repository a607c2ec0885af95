package fourinarow.app.online.batch;

import fourinarow.app.online.quota.Quota;
import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.store.Peers;
import fourinarow.app.online.store.RoomStore;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes the rooms through a batch: it reads them, decides their requests, saves them in one commit, and only then tells
 * those concerned. A room that another server has changed meanwhile is read and decided again.
 */
final class RoomKeeper {
    private static final Logger LOG = LoggerFactory.getLogger(RoomKeeper.class);

    final Audience audience = new Audience();
    final RoomStore store;

    private final Services server;
    private final Peers peers;
    private final Quota quota;
    private final Map<String, List<QueuedRequest>> waiting = new HashMap<>();

    private final Set<String> owedState = new HashSet<>();

    /** The other servers have yet to hear who is in these rooms. */
    private final Set<String> unpublished = new HashSet<>();

    RoomKeeper(Services server) {
        this.server = server;
        Limits limits = server.limits();
        peers = server.database().peers();
        store = new RoomStore(server.database());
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
        audience.remove(client, follower);
        unpublished.add(follower.id());
        resendState(List.of(follower.id()));
    }

    /** These rooms may have changed, or who is in them. */
    void resendState(Collection<String> ids) {
        for (String id : ids) {
            if (audience.ids().contains(id)) {
                owedState.add(id);
                requestsTo(id);
            }
        }
    }

    /** Renews this server's lease, and finds the flags that have fallen. */
    void tick() throws SQLException {
        if (!peers.renewLease()) {
            unpublished.addAll(audience.ids());
        }
        store.due(server.time().now()).forEach(this::requestsTo);
    }

    void finishBatch() {
        try {
            if (!settleAll(true) && !settleAll(false)) {
                waiting.forEach((id, requests) -> {
                    requests.stream()
                            .filter(QueuedRequest::first)
                            .forEach(queued -> queued.client().dismiss(Denial.NOT_SAVED));
                    audience.dismissAll(id, Denial.NOT_SAVED);
                });
            }
        } finally {
            waiting.clear();
            owedState.clear();
        }
        publish();
    }

    private List<QueuedRequest> requestsTo(String id) {
        return waiting.computeIfAbsent(id, first -> new ArrayList<>());
    }

    private boolean settleAll(boolean writable) {
        try {
            while (!waiting.isEmpty()) {
                settle(writable);
            }
            return true;
        } catch (SQLException e) {
            server.warnings()
                    .log("cannot " + (writable ? "save " : "read ") + waiting.size() + " room(s): " + e.getMessage());
            return false;
        }
    }

    private void settle(boolean writable) throws SQLException {
        Map<String, SavedRoom> stored = store.find(waiting.keySet());
        Map<String, List<String>> elsewhere = peers.audiences(waiting.keySet());
        long now = writable && needsTime(stored.values())
                ? server.time().now()
                : server.time().latest();
        RoomDraft.Setting setting = new RoomDraft.Setting(
                server.rulesAt(now), server.clock().instant(), writable, quota, server.limits(), audience);
        List<Decided> all = new ArrayList<>();
        for (Map.Entry<String, List<QueuedRequest>> requests : waiting.entrySet()) {
            RoomDraft draft = new RoomDraft(Optional.ofNullable(stored.get(requests.getKey())), setting);
            draft.runClocks();
            all.add(new Decided(requests.getKey(), draft, Decisions.make(requests.getValue(), draft), draft.change()));
        }
        List<RoomStore.Change> changes =
                all.stream().flatMap(room -> room.change.stream()).toList();
        Set<String> saved = changes.isEmpty() ? Set.of() : server.metrics().timeCommit(() -> store.save(changes));
        for (Decided room : all) {
            if (room.change.isEmpty() || saved.contains(room.id)) {
                waiting.remove(room.id);
                tell(room, elsewhere.getOrDefault(room.id, List.of()), now);
            }
        }
    }

    private record Decided(String id, RoomDraft draft, Decisions decisions, Optional<RoomStore.Change> change) {}

    /** Asking the time costs a query, which plain games are spared. */
    private static boolean needsTime(Collection<SavedRoom> rooms) {
        return rooms.stream().anyMatch(saved -> isTimed(saved.room()));
    }

    private static boolean isTimed(Room room) {
        return room.terms().pace() != Pace.UNTIMED;
    }

    private void tell(Decided room, List<String> keysElsewhere, long now) {
        room.decisions.deliver(audience);
        room.draft.milestones().forEach(milestone -> LOG.info("room {} {}", Keys.label(room.id), milestone));
        server.metrics().moved(room.draft.moves());
        if (room.decisions.admitsAnyone()) {
            unpublished.add(room.id);
        }
        if (room.draft.room().isEmpty()) {
            audience.dismissAll(room.id, Denial.NO_ROOM);
            return;
        }
        SavedRoom saved = room.draft.room().get();
        boolean news = room.change.isPresent() || room.decisions.admitsAnyone() || owedState.contains(room.id);
        Presence presence = presence(saved, keysElsewhere);
        audience.in(room.id).forEach((client, follower) -> {
            if (!follower.canFollow(saved.room())) {
                client.dismiss(Denial.OUTDATED);
            } else if (news || room.decisions.owesAnswerTo(client)) {
                client.sendState(new Reply.State(
                        saved.room(),
                        saved.seat(follower.key()),
                        presence,
                        client.invitationAddress(),
                        isTimed(saved.room()) ? now : 0));
            }
        });
    }

    private Presence presence(SavedRoom saved, List<String> keysElsewhere) {
        List<Optional<Seat>> seats = Stream.concat(audience.keys(saved.id()).stream(), keysElsewhere.stream())
                .map(saved::seat)
                .toList();
        return new Presence(
                seats.contains(Optional.of(Seat.HOST)),
                seats.contains(Optional.of(Seat.GUEST)),
                Collections.frequency(seats, Optional.empty()));
    }

    private void publish() {
        if (unpublished.isEmpty()) {
            return;
        }
        try {
            peers.publish(unpublished.stream().collect(Collectors.toMap(id -> id, audience::keys)));
            unpublished.clear();
        } catch (SQLException e) {
            server.warnings().log("cannot tell the other servers who is here: " + e.getMessage());
        }
    }
}
