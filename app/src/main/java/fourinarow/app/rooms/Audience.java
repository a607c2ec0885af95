package fourinarow.app.rooms;

import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Seat;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Who has which room open. Seats are not kept here: they follow from a visitor's key and the saved room. */
final class Audience {
    record Ticket(String room, String key) {}

    private final Map<Visitor, Ticket> tickets = new HashMap<>();
    private final Map<String, Map<Visitor, Ticket>> byRoom = new HashMap<>();

    void add(Visitor visitor, Ticket ticket) {
        tickets.put(visitor, ticket);
        byRoom.computeIfAbsent(ticket.room(), id -> new HashMap<>()).put(visitor, ticket);
    }

    Optional<Ticket> remove(Visitor visitor) {
        Optional<Ticket> ticket = Optional.ofNullable(tickets.remove(visitor));
        ticket.ifPresent(held -> byRoom.computeIfPresent(held.room(), (id, visitors) -> {
            visitors.remove(visitor);
            return visitors.isEmpty() ? null : visitors;
        }));
        return ticket;
    }

    Optional<Ticket> ticket(Visitor visitor) {
        return Optional.ofNullable(tickets.get(visitor));
    }

    Map<Visitor, Ticket> in(String room) {
        return byRoom.getOrDefault(room, Map.of());
    }

    /** The sockets in one seat, or with no seat. */
    int count(SavedRoom saved, Optional<Seat> seat) {
        List<Optional<Seat>> seats = in(saved.id()).values().stream()
                .map(ticket -> saved.seat(ticket.key()))
                .toList();
        return Collections.frequency(seats, seat);
    }

    /** Sends the room to some of those who have it open. */
    void show(SavedRoom saved, Predicate<Visitor> chosen) {
        Presence presence = new Presence(
                count(saved, Optional.of(Seat.HOST)) > 0,
                count(saved, Optional.of(Seat.GUEST)) > 0,
                count(saved, Optional.empty()));
        in(saved.id()).forEach((visitor, ticket) -> {
            if (chosen.test(visitor)) {
                visitor.send(
                        new Reply.State(saved.room(), saved.seat(ticket.key()), presence, visitor.invitationAddress));
            }
        });
    }
}
