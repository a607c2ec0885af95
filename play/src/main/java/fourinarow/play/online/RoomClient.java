package fourinarow.play.online;

import fourinarow.play.history.Results;
import fourinarow.play.online.RoomSummary.Stage;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Keeps one tab in step with a room, and the saves in step with the tab. */
public final class RoomClient extends Subscription<Reply.State> {
    private final Store store;
    private final SavedSeats seats;
    private final RoomRecords records;
    private final LongSupplier clock;
    private final List<Credentials> untried;
    private SavedSeat saved;
    /** How far the server's time is ahead of this device's. */
    private long serverAhead;

    public RoomClient(
            SavedSeat saved,
            Store store,
            Results results,
            Connection.Host host,
            LongSupplier clock,
            IntSupplier random,
            Runnable changed) {
        super(Reply.State.class, host, clock, random, changed);
        this.saved = saved;
        this.store = store;
        this.clock = clock;
        seats = new SavedSeats(store, clock, random);
        records = new RoomRecords(results, saved.room());
        untried = seats.spares(saved.room());
    }

    public RoomState state() {
        return new RoomState(feed());
    }

    public SavedSeat saved() {
        return saved;
    }

    /** Only once the round has ended. */
    public String resultId() {
        return records.idOf(state().room().current());
    }

    /** Only once the server has answered. */
    public Countdown countdown() {
        return new Countdown(state().room(), clock.getAsLong() + serverAhead);
    }

    public void react(Reaction.Kind kind) {
        if (state().mayReact()) {
            sendOnce(new Request.React(kind));
        }
    }

    public void apply(Function<RoomState, Optional<Request>> gesture) {
        gesture.apply(state()).ifPresent(request -> {
            if (request instanceof Request.Join join) {
                Nickname.save(store, join.name());
            }
            ask(request);
        });
    }

    @Override
    protected Request arrival() {
        String secret = saved.credentials().secret();
        RoomSummary summary = saved.summary();
        return summary.stage() == Stage.UNOPENED
                ? new Request.Create(
                        saved.room(), secret, summary.players().side(), Nickname.in(store), summary.terms())
                : new Request.Enter(saved.room(), secret);
    }

    @Override
    protected void see(Reply.State word) {
        if (word.you().isEmpty() && !untried.isEmpty()) {
            saved = saved.with(untried.remove(0));
            connection().stop();
            connection().start();
            return;
        }
        RoomState before = state();
        accept(word, before.isOvertakenBy(word.room()));
        serverAhead = word.now() - clock.getAsLong();
        boolean news = !before.feed().seen().map(Reply.State::room).equals(Optional.of(word.room()));
        if (news) {
            dismissSetback();
        }
        if (news || !before.feed().isLive() || !word.you().equals(before.seat())) {
            word.you().ifPresent(seat -> save(seat, word.room()));
        }
    }

    /** A seat is kept and asked after again: the server may only have started on the wrong data. */
    @Override
    protected void end() {
        RoomSummary summary = saved.summary();
        if (summary.isSeat() && summary.stage() != Stage.UNOPENED && state().phase() != RoomState.Phase.CANCELLED) {
            saved = seats.save(saved.missing());
            connection().rest();
            return;
        }
        if (summary.isSeat()) {
            seats.unlist(saved);
        }
        connection().stop();
    }

    /** The result goes first: if the page dies in between, Continue leads back here. */
    private void save(Seat seat, Room room) {
        SavedSeat stored = seats.find(saved.room()).orElse(saved);
        long now = clock.getAsLong();
        saved = seats.save(records.adopt(
                new SavedSeat(saved.credentials(), now, stored.summary(), stored.settled()), seat, room, now));
    }
}
