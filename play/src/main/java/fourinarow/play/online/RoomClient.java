package fourinarow.play.online;

import fourinarow.play.history.Results;
import fourinarow.play.online.RoomSummary.Stage;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Keeps one tab in step with a room, and the saves in step with the tab. */
public final class RoomClient extends Subscription<Reply.State> {

    private final SavedSeats seats;
    private final RoomRecords records;

    private final List<Credentials> untried;
    private SavedSeat saved;
    /** How far the server's time is ahead of this device's. */
    private long serverAhead;

    public RoomClient(SavedSeat saved, SavedSeats seats, Results results, Connection.Host host, Runnable changed) {
        super(Reply.State.class, host, seats.clock(), seats.random(), changed);
        this.saved = saved;
        this.seats = seats;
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
        return new Countdown(state().room(), seats.clock().getAsLong() + serverAhead);
    }

    public void react(Reaction.Kind kind) {
        if (state().mayReact()) {
            sendOnce(new Request.React(kind));
        }
    }

    public void apply(Function<RoomState, Optional<Request>> gesture) {
        gesture.apply(state()).ifPresent(request -> {
            if (request instanceof Request.Join join) {
                Nickname.save(seats.store(), join.name());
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
                        saved.room(), secret, summary.players().side(), Nickname.in(seats.store()), summary.terms())
                : new Request.Enter(saved.room(), secret);
    }

    @Override
    protected boolean isAsAsked(Reply.State word) {
        return saved.summary().stage() != Stage.UNOPENED
                || word.room().game().rules().equals(saved.summary().game().rules());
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
        serverAhead = word.now() - seats.clock().getAsLong();
        boolean news = !before.feed().seen().map(Reply.State::room).equals(Optional.of(word.room()));
        if (news) {
            dismissSetback();
        }
        if (news || !before.feed().isLive() || !word.you().equals(before.seat())) {
            word.you().ifPresent(seat -> save(seat, word));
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
    private void save(Seat seat, Reply.State word) {
        SavedSeat stored = seats.find(saved.room()).orElse(saved);
        long now = seats.clock().getAsLong();
        saved = seats.save(records.adopt(
                new SavedSeat(saved.credentials(), now, stored.summary(), stored.settled()),
                seat,
                word.room(),
                word.endedAt() == 0 ? now : word.endedAt()));
    }
}
