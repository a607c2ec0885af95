package fourinarow.app.online.socket;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.store.Postgres;
import fourinarow.app.online.store.PostgresUrl;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What only servers that share PostgreSQL can suffer. */
class TwoServersTest extends RoomFixture {
    TwoServersTest() {
        super(Hosting.TWO_SERVERS);
    }

    @Test
    void serversThatStartAtOnceMakeTheTablesOnce() throws SQLException {
        PostgresUrl url = postgres();
        CyclicBarrier together = new CyclicBarrier(4);
        Callable<Postgres> start = () -> {
            together.await();
            return new Postgres(url);
        };
        List<FutureTask<Postgres>> starts =
                Stream.generate(() -> new FutureTask<>(start)).limit(4).toList();

        starts.forEach(task -> new Thread(task).start());

        assertThat(starts).allSatisfy(task -> task.get().close());
        assertThat(count("uptime")).isEqualTo(1);
    }

    @Test
    void requestsThatCrossOnTwoServersAreAllAppliedOnce() throws IOException {
        start(Limits.STANDARD);
        seatBoth();

        for (int round = 1; round <= 20; round++) {
            int current = round;
            ann.send(new Request.Resign(round)).send(new Request.Rematch(round));
            bob.send(new Request.React(Reaction.Kind.OOPS))
                    .send(new Request.Resign(round))
                    .send(new Request.Rematch(round));
            ann.state(state -> state.room().round() > current);
            bob.state(state -> state.room().round() > current);
        }

        Room last = again(ann).state().room();
        assertThat(last.host().wins() + last.guest().orElseThrow().wins()).isEqualTo(20);
        assertThat(last.reaction().orElseThrow().number()).isEqualTo(20);
    }

    @Test
    void aServerThatLostItsConnectionsReadsWhatItMissed() throws Exception {
        start(Limits.STANDARD);
        seatBoth();

        execute("""
                UPDATE room SET version = version + 1, state = replace(state, '"moves":""', '"moves":"4"');
                DELETE FROM server;
                DO $$ BEGIN PERFORM pg_terminate_backend(pid) FROM pg_stat_activity
                  WHERE datname = current_database() AND query IN ('LISTEN four', 'SELECT 1'); END $$""");

        bob.state(state -> state.room().game().length() == 1 && state.presence().host());
    }

    @Test
    void thePlayersOfAServerWhoseLeaseEndsAreAway() throws Exception {
        start(Limits.STANDARD);
        invite();
        execute("INSERT INTO server VALUES ('dead', now() + interval '1 hour'); INSERT INTO audience VALUES ('" + room
                + "', 'dead', 'a b')");
        again(ann).state(state -> state.presence().watchers() == 2);

        execute("UPDATE server SET leased_until = now() WHERE id = 'dead'");

        ann.state(state -> state.presence().watchers() == 2);
        ann.state(state -> state.presence().watchers() == 0);
    }
}
