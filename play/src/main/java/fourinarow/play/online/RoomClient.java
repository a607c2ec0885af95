package fourinarow.play.online;

import fourinarow.engine.game.Side;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.online.Pass.Stage;
import fourinarow.play.online.RoomState.Link;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.save.Store;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;

/** Keeps one tab's visit in step with the server, and the saves in step with the visit. */
public final class RoomClient {
    private final Store store;
    private final Passes passes;
    private final LongSupplier clock;
    private final Runnable changed;
    private final Connection connection;
    private Pass pass;
    private RoomState visit = RoomState.NEW;

    /** Nothing happens until its {@link #connection} is started. */
    public RoomClient(
            String room, Store store, Connection.Host host, LongSupplier clock, IntSupplier random, Runnable changed) {
        this.store = store;
        this.clock = clock;
        this.changed = changed;
        passes = new Passes(store, clock, random);
        pass = passes.to(room);
        connection = new Connection(host, new Listener(), clock, random);
    }

    public Connection connection() {
        return connection;
    }

    public RoomState visit() {
        return visit;
    }

    public Pass pass() {
        return pass;
    }

    /** What this round is called in History. */
    public String resultId() {
        return pass.room() + "-" + visit.room().round();
    }

    public void apply(UnaryOperator<RoomState> gesture) {
        RoomState before = visit;
        visit = gesture.apply(visit);
        if (visit.pending().orElse(null) instanceof Request.Join join) {
            Nickname.save(store, join.name());
        }
        if (visit.link() == Link.LIVE && !visit.pending().equals(before.pending())) {
            visit.pending().ifPresent(connection::send);
        }
        changed.run();
    }

    private void see(Reply.State state) {
        boolean arrived = visit.link() != Link.LIVE;
        boolean news = visit.seen().isEmpty() || !visit.room().equals(state.room());
        RoomState before = visit;
        visit = visit.see(state);
        if (news || !visit.seat().equals(before.seat())) {
            visit.side().ifPresent(this::save);
        }
        if (arrived) {
            visit.pending().ifPresent(connection::send);
        }
    }

    private void save(Side side) {
        Room room = visit.room();
        long now = clock.getAsLong();
        // The result goes first: if the page dies in between, Continue leads back here.
        room.outcome()
                .map(outcome -> new Result(
                        resultId(), now, GameKind.ONLINE, side, room.game().toString(), outcome, false))
                .ifPresent(new Results(store)::record);
        Stage stage = room.guest().isEmpty() ? Stage.INVITING : room.inPlay() ? Stage.PLAYING : Stage.FINISHED;
        String friend = visit.friend().map(Player::name).orElse("");
        pass = new Pass(pass.room(), pass.secret(), now, stage, side, room.game(), friend);
        passes.save(pass);
    }

    private final class Listener implements Connection.Listener {
        @Override
        public void opened() {
            connection.send(
                    pass.stage() == Stage.UNOPENED
                            ? new Request.Create(pass.room(), pass.secret(), pass.side(), Nickname.in(store))
                            : new Request.Enter(pass.room(), pass.secret()));
        }

        @Override
        public void heard(Reply reply) {
            if (reply instanceof Reply.State state) {
                see(state);
            } else if (reply instanceof Reply.Refused refused) {
                visit = visit.refused(refused.reason());
            }
            if (visit.link() == Link.ENDED) {
                connection.stop();
                // The secret is kept: the room may come back with the server's backup.
                passes.save(pass.outside());
            }
            changed.run();
        }

        @Override
        public void lost() {
            visit = visit.lost();
            changed.run();
        }
    }
}
