package fourinarow.play.tournament;

import fourinarow.play.online.Connection;
import fourinarow.play.online.Nickname;
import fourinarow.play.online.RoomState.Link;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.TournamentRequest.SitOut;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.save.Store;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Keeps one tab in step with a tournament, and knows which game belongs on its screen. */
public final class TournamentClient {
    private final Store store;
    private final Tickets tickets;
    private final LongSupplier clock;
    private final Runnable changed;
    private final Connection connection;
    private EntryTicket ticket;
    private Attendance state = Attendance.NEW;
    /** The tournament may hear of a game's end later than its room does, and go on naming it. */
    private String finished = "";

    /** Nothing happens until its {@link #connection} is started. */
    public TournamentClient(
            EntryTicket ticket,
            Store store,
            Connection.Host host,
            LongSupplier clock,
            IntSupplier random,
            Runnable changed) {
        this.ticket = ticket;
        this.store = store;
        this.clock = clock;
        this.changed = changed;
        tickets = new Tickets(store, clock, random);
        connection = new Connection(host, new Listener(), clock, random);
    }

    public Connection connection() {
        return connection;
    }

    public Attendance state() {
        return state;
    }

    public EntryTicket ticket() {
        return ticket;
    }

    /** The player's game. It stays until {@link #finish}, even through a reload, so that its end is seen and saved. */
    public Optional<String> game() {
        return Optional.of(ticket.room()).filter(room -> !room.isEmpty());
    }

    /** The game that waits behind that one. */
    public Optional<String> nextGame() {
        return state.seen()
                .flatMap(TournamentState::room)
                .filter(room -> !room.equals(ticket.room()) && !room.equals(finished));
    }

    /** Leaves a game behind that has ended. */
    public void finish(String room) {
        if (room.equals(ticket.room())) {
            keep(ticket.in(nextGame().orElse("")));
            finished = room;
        }
    }

    /** While the line is down, the latest request waits for it. */
    public void ask(Request request) {
        state = state.ask(request);
        if (state.link() == Link.LIVE) {
            connection.send(request);
        }
        changed.run();
    }

    public void join(String name) {
        Nickname.save(store, name);
        ask(new Request.Join(name));
    }

    public void dismissSetback() {
        state = state.dismissSetback();
        changed.run();
    }

    public void toggleSittingOut() {
        ask(new SitOut(!state.sitsOut()));
    }

    /** The player goes to another screen, such as a review. They are not paired until they return. */
    public void leave() {
        if (state.link() == Link.LIVE && state.maySitOut() && !state.sitsOut()) {
            keep(ticket.steppedAway());
            connection.send(new SitOut(true));
        }
        connection.stop();
    }

    private void see(TournamentState word) {
        boolean arrived = state.link() != Link.LIVE;
        state = state.see(word, clock.getAsLong());
        if (ticket.away() && state.maySitOut()) {
            state = state.ask(new SitOut(false));
        }
        keep(ticket.seeing(word).in(game().or(this::nextGame).orElse("")));
        if (arrived) {
            state.pending().ifPresent(connection::send);
        }
    }

    private void keep(EntryTicket next) {
        // A visitor has nothing to remember beyond the secret.
        if (!next.equals(ticket) && next.role() != EntryTicket.Role.VISITOR) {
            tickets.save(next);
        }
        ticket = next;
    }

    private final class Listener implements Connection.Listener {
        @Override
        public void opened() {
            connection.send(ticket.arrival());
        }

        @Override
        public void heard(Reply reply) {
            if (reply instanceof TournamentState word) {
                see(word);
            } else if (reply instanceof Reply.Refused refused) {
                state = state.refused(refused.reason());
            }
            if (state.link() == Link.ENDED) {
                connection.stop();
                // The secret is kept: the tournament may come back with the server's backup.
                keep(ticket.expired());
            }
            changed.run();
        }

        @Override
        public void lost() {
            state = state.lost();
            changed.run();
        }
    }
}
