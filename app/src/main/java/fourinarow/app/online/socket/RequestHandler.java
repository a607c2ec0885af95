package fourinarow.app.online.socket;

import static fourinarow.app.online.rules.RefusedException.require;

import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.RefusedException;
import fourinarow.app.online.rules.RoomRules;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.socket.Audience.Ticket;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides each request: who may enter which room, and who holds which seat. */
final class RequestHandler {
    private static final Logger LOG = LoggerFactory.getLogger(RequestHandler.class);

    private final Audience audience;
    private final Limits limits;
    private final Map<String, Allowance> newRooms = new HashMap<>();

    RequestHandler(Audience audience, Limits limits) {
        this.audience = audience;
        this.limits = limits;
    }

    void handle(ClientSocket client, Request request, Batch batch) {
        try {
            Optional<Ticket> ticket = audience.ticket(client);
            if (ticket.isPresent()) {
                batch.answer(ticket.get().room(), client);
                act(client, ticket.get(), request, batch);
            } else if (!client.isGone()) {
                admit(client, request, batch);
            }
        } catch (RefusedException e) {
            refuse(client, e.reason);
        } catch (SQLException e) {
            LOG.error("cannot read a room: {}", e.getMessage());
            refuse(client, Denial.NOT_SAVED);
        }
    }

    void leave(ClientSocket client, Batch batch) {
        audience.remove(client).ifPresent(ticket -> batch.announce(ticket.room()));
    }

    void forgetQuietSenders() {
        newRooms.values().removeIf(Allowance::isWhole);
    }

    private void admit(ClientSocket client, Request request, Batch batch) throws RefusedException, SQLException {
        Ticket ticket;
        if (request instanceof Request.Create create) {
            ticket = new Ticket(create.room(), SavedRoom.key(create.secret()));
            create(client, ticket, RoomRules.open(create.side(), create.name()), batch);
        } else if (request instanceof Request.Enter enter) {
            ticket = new Ticket(enter.room(), SavedRoom.key(enter.secret()));
        } else {
            throw new RefusedException(Denial.MALFORMED);
        }
        SavedRoom saved = find(ticket, batch);
        require(audience.count(saved, saved.seat(ticket.key())) < limits.socketsPerRole(), Denial.FULL);
        audience.add(client, ticket);
        batch.announce(ticket.room());
    }

    private void create(ClientSocket client, Ticket ticket, Room room, Batch batch)
            throws RefusedException, SQLException {
        Optional<SavedRoom> existing = batch.find(ticket.room());
        if (existing.isPresent()) {
            require(existing.get().hostKey().equals(ticket.key()), Denial.TAKEN);
            return;
        }
        require(client.sender.map(this::mayOpenRoom).orElse(true), Denial.TOO_FAST);
        require(batch.roomCount() < limits.rooms(), Denial.FULL);
        batch.open(new SavedRoom(ticket.room(), room, ticket.key(), Optional.empty()), client);
    }

    private void act(ClientSocket client, Ticket ticket, Request request, Batch batch)
            throws RefusedException, SQLException {
        require(!(request instanceof Request.Create || request instanceof Request.Enter), Denial.MALFORMED);
        SavedRoom saved = find(ticket, batch);
        Optional<Seat> seat = saved.seat(ticket.key());
        Optional<String> guestKey = saved.guestKey();
        if (seat.isEmpty()) {
            require(request instanceof Request.Join, Denial.NO_SEAT);
            require(guestKey.isEmpty(), Denial.TAKEN);
            guestKey = Optional.of(ticket.key());
        }
        if (request instanceof Request.Cancel) {
            require(guestKey.isEmpty(), Denial.ILLEGAL);
            batch.delete(saved, client);
            return;
        }
        Room room = RoomRules.apply(saved.room(), seat.orElse(Seat.GUEST), request);
        batch.change(saved, new SavedRoom(saved.id(), room, saved.hostKey(), guestKey), client);
    }

    /** Whoever is in a room stays, and gets its true state next. A socket that got into none is of no further use. */
    private void refuse(ClientSocket client, Denial reason) {
        if (audience.ticket(client).isPresent()) {
            client.send(new Reply.Refused(reason));
        } else {
            client.dismiss(reason);
        }
    }

    private boolean mayOpenRoom(String sender) {
        return newRooms.computeIfAbsent(
                        sender, s -> new Allowance(limits.roomsPerHourPerAddress(), Duration.ofHours(1)))
                .take();
    }

    private static SavedRoom find(Ticket ticket, Batch batch) throws RefusedException, SQLException {
        return batch.find(ticket.room()).orElseThrow(() -> new RefusedException(Denial.NO_ROOM));
    }
}
