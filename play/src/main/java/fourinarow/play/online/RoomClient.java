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
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;

/** Keeps one tab's state in step with the server, and the saves in step with the state. */
public final class RoomClient {
    private final Store store;
    private final Passes passes;
    private final LongSupplier clock;
    private final Runnable changed;
    private final Connection connection;
    private final List<String> untriedSecrets;
    private Pass pass;
    private RoomState state = RoomState.NEW;

    /** Nothing happens until its {@link #connection} is started. */
    public RoomClient(
            String room, Store store, Connection.Host host, LongSupplier clock, IntSupplier random, Runnable changed) {
        this.store = store;
        this.clock = clock;
        this.changed = changed;
        passes = new Passes(store, clock, random);
        pass = passes.to(room);
        untriedSecrets = passes.spares(room);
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
        return pass.room() + "-" + state.room().round();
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
        if (news || !state.seat().equals(before.seat())) {
            state.side().ifPresent(this::save);
        }
        if (arrived) {
            state.pending().ifPresent(connection::send);
        }
    }

    private void save(Side side) {
        Room room = state.room();
        long now = clock.getAsLong();
        // The result goes first: if the page dies in between, Continue leads back here.
        room.outcome()
                .map(outcome -> new Result(
                        resultId(), now, GameKind.ONLINE, side, room.game().toString(), outcome, false))
                .ifPresent(new Results(store)::record);
        Stage stage = room.guest().isEmpty() ? Stage.INVITING : room.inPlay() ? Stage.PLAYING : Stage.FINISHED;
        String friend = state.friend().map(Player::name).orElse("");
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
                connection.stop();
                // The secret is kept: the room may come back with the server's backup.
                passes.save(pass.outside());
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
