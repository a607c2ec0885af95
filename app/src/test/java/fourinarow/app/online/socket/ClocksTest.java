package fourinarow.app.online.socket;

import static fourinarow.app.online.socket.Observe.await;
import static fourinarow.app.online.socket.Observe.awaitTimer;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.batch.Rooms;
import fourinarow.app.online.rules.Limits;
import fourinarow.engine.game.Side;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Terms;
import java.io.IOException;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"SQLITE", "TWO_SERVERS"})
class ClocksTest extends RoomFixture {
    ClocksTest(Hosting hosting) {
        super(hosting);
    }

    @BeforeEach
    void begin() throws IOException {
        terms = new Terms(Pace.TEN_MINUTES, false, Start.EMPTY);
        start(Limits.STANDARD);
        seatBoth();
        play("44");
    }

    @Test
    void aFlagFallsWhileBothPagesAreClosed() throws Exception {
        Client watcher = stranger().enter(room);
        ann.hangUp();
        bob.hangUp();
        watcher.state(state -> state.presence().equals(new Presence(false, false, 1)));

        pass(Duration.ofSeconds(602));

        Room ended = watcher.state(state -> !state.room().inPlay()).room();
        assertThat(ended.current().ending()).contains(new Ending(Ending.Cause.TIME, Side.RED));
        assertThat(news(new RoomQuery(room, bob.secret, 0)).get(0).games()).hasSize(1);
    }

    @Test
    void nobodyLosesTimeWhileTheServerIsDown() throws Exception {
        pass(Duration.ofMinutes(4));
        again(ann).state();

        restart(Limits.STANDARD, Duration.ofHours(5));

        Reply.State back = again(ann).state();
        assertThat(back.room().inPlay()).isTrue();
        assertThat(back.room().timeLeft(Side.RED, back.now())).isBetween(330_000, 375_000);
    }

    @Test
    void aJumpOfTheDatabasesClockNeitherFellsAFlagNorDeletesTheRoom() throws Exception {
        for (Duration jump : List.of(Duration.ofDays(31), Duration.ofDays(-31), Duration.ofMinutes(11))) {
            long seen = number("SELECT seen FROM uptime");
            clock.jump(jump);
            await(() -> Math.abs(number("SELECT seen FROM uptime") - seen) > 60_000);

            assertThat(redsTime(again(ann).state())).isGreaterThan(580_000);
        }
        restart(Limits.STANDARD, Duration.ofDays(31));

        assertThat(again(ann).move(3, 4).moves("444").room().inPlay()).isTrue();
        assertThat(news(new RoomQuery(room, bob.secret, 0))).hasSize(1);
    }

    @Test
    void theClocksStandWhileTheRoomsAreLockedAndThePagesAreThenPutRight() throws Exception {
        pass(Duration.ofMinutes(4));
        Reply.State stood;
        try (Connection database = database();
                Statement sql = database.createStatement()) {
            // That is the lock of CREATE INDEX.
            sql.execute(hosting == Hosting.SQLITE ? "BEGIN IMMEDIATE" : "BEGIN; LOCK room IN SHARE MODE");
            ann.move(3, 4).refused(Denial.NOT_SAVED).state();
            stood = ann.move(3, 4).refused(Denial.NOT_SAVED).state();

            assertThat(ann.move(3, 4).refused(Denial.NOT_SAVED).state().now()).isEqualTo(stood.now());
            sql.execute("ROLLBACK");
        }

        assertThat(redsTime(ann.state(state -> state.now() != stood.now()))).isGreaterThan(redsTime(stood));
        ann.move(3, 4).moves("444");
    }

    @Test
    void theClocksStandUntilAServerThatStartsCanBeReached() throws Exception {
        stop();
        long seen = number("SELECT seen FROM uptime");

        Rooms slow = prepare(Limits.STANDARD);
        awaitTimer(slow, Duration.ofMillis(600));
        assertThat(number("SELECT seen FROM uptime")).isEqualTo(seen);

        serve(slow);
        assertThat(number("SELECT seen FROM uptime")).isGreaterThan(seen);
    }

    private static int redsTime(Reply.State state) {
        return state.room().timeLeft(Side.RED, state.now());
    }
}
