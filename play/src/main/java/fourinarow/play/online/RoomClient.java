package fourinarow.play.online;

import fourinarow.play.history.Results;
import fourinarow.play.online.Pass.Stage;
import fourinarow.play.online.RoomState.Link;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Seat;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;

/** Keeps one tab's state in step with the server, and the saves in step with the state. */
public final class RoomClient {
    private final Store store;
    private final Passes passes;
    private final RoomRecords records;
    private final LongSupplier clock;
    private final Runnable changed;
    private final Connection connection;
    private final List<String> untriedSecrets;
    private Pass pass;
    private RoomState state = RoomState.NEW;
    /** How far the server's time is ahead of this device's. */
    private long serverAhead;

    /** Nothing happens until its {@link #connection} is started. */
    public RoomClient(
            Pass pass,
            Store store,
            Results results,
            Connection.Host host,
            LongSupplier clock,
            IntSupplier random,
            Runnable changed) {
        this.pass = pass;
        this.store = store;
        this.clock = clock;
        this.changed = changed;
        passes = new Passes(store, clock, random);
        records = new RoomRecords(store, results);
        untriedSecrets = passes.spares(pass.room());
        connection = new Connection(host, new Listener(), clock, random);
    }

    public Connection connection() {
        return connection;
    }

    public RoomState state() {
        return state;
    }

    public Pass pass() {
        return pass;
    }

    /** What this round is called in History. */
    public String resultId() {
        return RoomRecords.resultId(pass, state.room().round());
    }

    /** Only once the server has answered. */
    public Countdown countdown() {
        return new Countdown(state.room(), clock.getAsLong() + serverAhead);
    }

    /** A reaction belongs to its moment, so it is never kept for a line that is down. */
    public void react(Reaction.Kind kind) {
        if (state.mayReact()) {
            connection.send(new Request.React(kind));
        }
    }

    public void apply(UnaryOperator<RoomState> gesture) {
        RoomState before = state;
        state = gesture.apply(state);
        if (state.pending().orElse(null) instanceof Request.Join join) {
            Nickname.save(store, join.name());
        }
        if (state.link() == Link.LIVE && !state.pending().equals(before.pending())) {
            state.pending().ifPresent(connection::send);
        }
        changed.run();
    }

    private void see(Reply.State word) {
        boolean arrived = state.link() != Link.LIVE;
        boolean news = state.seen().isEmpty() || !state.room().equals(word.room());
        RoomState before = state;
        state = state.see(word);
        serverAhead = word.now() - clock.getAsLong();
        if (news || arrived || !state.seat().equals(before.seat())) {
            state.seat().ifPresent(this::save);
        }
        if (arrived) {
            state.pending().ifPresent(connection::send);
        }
    }

    /** The result goes first: if the page dies in between, Continue leads back here. */
    private void save(Seat seat) {
        int settled = passes.find(pass.room()).orElse(pass).settled();
        pass = records.adopt(pass.settledTo(settled), seat, state.room(), clock.getAsLong());
        passes.save(pass);
    }

    /** A seat is kept and asked after again: the server may only have started on the wrong data. */
    private void loseRoom() {
        if (pass.isSeat() && pass.stage() != Stage.UNOPENED && !state.isCancelled()) {
            pass = pass.missing();
            passes.save(pass);
            connection.rest();
            return;
        }
        if (pass.isSeat()) {
            passes.unlist(pass);
        }
        connection.stop();
    }

    private final class Listener implements Connection.Listener {
        @Override
        public void opened() {
            connection.send(
                    pass.stage() == Stage.UNOPENED
                            ? new Request.Create(
                                    pass.room(), pass.secret(), pass.side(), Nickname.in(store), pass.terms())
                            : new Request.Enter(pass.room(), pass.secret()));
        }

        @Override
        public void heard(Reply reply) {
            if (reply instanceof Reply.State word && word.you().isEmpty() && !untriedSecrets.isEmpty()) {
                pass = pass.withSecret(untriedSecrets.remove(0));
                connection.stop();
                connection.start();
            } else if (reply instanceof Reply.State word) {
                see(word);
            } else if (reply instanceof Reply.Refused refused) {
                state = state.refused(refused.reason());
            }
            if (state.link() == Link.ENDED) {
                loseRoom();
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
