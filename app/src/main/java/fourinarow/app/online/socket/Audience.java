package fourinarow.app.online.socket;

import fourinarow.app.online.rules.SavedRoom;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Seat;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Who has which room open. Seats are not kept here: they follow from a client's key and the saved room. */
final class Audience {
    record Ticket(String room, String key) {}

    private final Map<ClientSocket, Ticket> tickets = new HashMap<>();
    private final Map<String, Map<ClientSocket, Ticket>> byRoom = new HashMap<>();

    void add(ClientSocket client, Ticket ticket) {
        tickets.put(client, ticket);
        byRoom.computeIfAbsent(ticket.room(), id -> new HashMap<>()).put(client, ticket);
    }

    Optional<Ticket> remove(ClientSocket client) {
        Optional<Ticket> ticket = Optional.ofNullable(tickets.remove(client));
        ticket.ifPresent(held -> byRoom.computeIfPresent(held.room(), (id, clients) -> {
            clients.remove(client);
            return clients.isEmpty() ? null : clients;
        }));
        return ticket;
    }

    Optional<Ticket> ticket(ClientSocket client) {
        return Optional.ofNullable(tickets.get(client));
    }

    Map<ClientSocket, Ticket> in(String room) {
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
    void show(SavedRoom saved, Predicate<ClientSocket> chosen) {
        Presence presence = new Presence(
                count(saved, Optional.of(Seat.HOST)) > 0,
                count(saved, Optional.of(Seat.GUEST)) > 0,
                count(saved, Optional.empty()));
        in(saved.id()).forEach((client, ticket) -> {
            if (chosen.test(client)) {
                client.send(
                        new Reply.State(saved.room(), saved.seat(ticket.key()), presence, client.invitationAddress));
            }
        });
    }
}
