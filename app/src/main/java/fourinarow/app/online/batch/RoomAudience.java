package fourinarow.app.online.batch;

import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.store.Peers;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Seat;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who has which room open, here and on the other servers, and what they are told. */
final class RoomAudience {
    final Audience here = new Audience();

    private final Services server;
    private final Peers peers;

    /** The other servers have yet to hear who is in these rooms. */
    private final Set<String> unpublished = new HashSet<>();

    RoomAudience(Services server) {
        this.server = server;
        peers = server.database().peers();
    }

    void leave(Caller client, Follower follower) {
        here.remove(client, follower);
        unpublished.add(follower.id());
    }

    void renewLease() throws SQLException {
        if (!peers.renewLease()) {
            unpublished.addAll(here.ids());
        }
    }

    /** The keys of the sockets on other servers, by room. */
    Map<String, List<String>> elsewhere(Collection<String> rooms) throws SQLException {
        return peers.audiences(rooms);
    }

    /** The keys of all sockets in these rooms, on any server. */
    Set<String> keysIn(Collection<String> rooms) throws SQLException {
        Set<String> keys = new HashSet<>();
        if (!rooms.isEmpty()) {
            rooms.forEach(room -> keys.addAll(here.keys(room)));
            elsewhere(rooms).values().forEach(keys::addAll);
        }
        return keys;
    }

    void deliver(String room, Decisions decisions) {
        decisions.deliver(here);
        if (decisions.admitsAnyone()) {
            unpublished.add(room);
        }
    }

    /** Sends a room's state to those whom it concerns. */
    void show(SavedRoom saved, List<String> keysElsewhere, long now, long endedAt, Predicate<Caller> concerned) {
        Presence presence = presence(saved, keysElsewhere);
        here.in(saved.id()).forEach((client, follower) -> {
            if (!follower.canFollow(saved.room())) {
                client.dismiss(Denial.OUTDATED);
            } else if (concerned.test(client)) {
                client.sendState(new Reply.State(
                        saved.room(),
                        saved.seat(follower.key()),
                        presence,
                        client.invitationAddress(),
                        saved.room().terms().pace() == Pace.UNTIMED ? 0 : now,
                        endedAt));
            }
        });
    }

    void publish() {
        if (unpublished.isEmpty()) {
            return;
        }
        try {
            peers.publish(unpublished.stream().collect(Collectors.toMap(id -> id, here::keys)));
            unpublished.clear();
        } catch (SQLException e) {
            server.warnings().log("cannot tell the other servers who is here: " + e.getMessage());
        }
    }

    private Presence presence(SavedRoom saved, List<String> keysElsewhere) {
        List<Optional<Seat>> seats = Stream.concat(here.keys(saved.id()).stream(), keysElsewhere.stream())
                .map(saved::seat)
                .toList();
        return new Presence(
                seats.contains(Optional.of(Seat.HOST)),
                seats.contains(Optional.of(Seat.GUEST)),
                Collections.frequency(seats, Optional.empty()));
    }
}
