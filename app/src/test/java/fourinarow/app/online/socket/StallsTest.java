package fourinarow.app.online.socket;

import static fourinarow.app.online.socket.Observe.await;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.Stall;
import fourinarow.engine.game.Outcome;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Terms;
import java.io.IOException;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Trouble that keeps some players from moving, while the others' clocks run on. Ann is on the first server. */
class StallsTest extends RoomFixture {
    private static final String FIVE_MINUTES = "UPDATE uptime SET lost = lost - 300000";

    StallsTest() {
        super(Hosting.TWO_SERVERS);
    }

    @BeforeEach
    void begin() throws IOException {
        terms = new Terms(Pace.THREE_MINUTES, false, Start.EMPTY);
        start(Limits.STANDARD);
        seatBoth();
        play("44");
    }

    @Test
    void aFrozenServerCostsItsPlayerNoTimeAndOtherFlagsStillFall() throws Exception {
        Client other = anotherGame();
        databases.get(0).line.lock();
        try {
            await(() -> count("stall") == 1);
            ann.move(3, 4);
            execute(FIVE_MINUTES);

            other.state(state -> !state.room().inPlay());
        } finally {
            databases.get(0).line.unlock();
        }

        Room after = bob.moves("444").room();
        assertThat(after.inPlay()).isTrue();
        assertThat(after.current().clocks().red()).isGreaterThan(175_000);
    }

    @Test
    void aPlayerWhoNeverComesBackFromADeadServerLosesOnTimeInTheEnd() throws Exception {
        databases.get(0).line.lock();
        try {
            await(() -> count("stall") == 1);
            execute("UPDATE server SET leased_until = now() - interval '31 seconds'");
            await(() -> count("server") == 1);
            execute(FIVE_MINUTES);

            assertThat(bob.state(state -> !state.room().inPlay()).room().outcome())
                    .contains(Outcome.YELLOW_WINS);
        } finally {
            databases.get(0).line.unlock();
        }
    }

    @Test
    void afterAnOutageAPlayerHasHalfAMinuteToFindTheWayBack() throws Exception {
        restart(Limits.STANDARD, Duration.ofMinutes(1));
        await(() -> count("stall") == 1);
        long noted = number("SELECT ended FROM stall");
        pass(Duration.ofSeconds(15));
        await(() -> number("SELECT ended FROM stall") > noted + 14_000);
        assertThat(again(ann).state().room().current().clocks().since()).isGreaterThan(noted + 10_000);

        pass(Duration.ofMinutes(4));
        assertThat(again(bob).state(state -> !state.room().inPlay()).room().outcome())
                .contains(Outcome.YELLOW_WINS);
    }

    @Test
    void aServerThatHasNotHeardOfTheTimeGoingBackChargesNobodyForIt() throws Exception {
        execute("""
                UPDATE uptime SET lost = lost + 600000;
                UPDATE room SET due = due - 600000, state = (state::jsonb
                  || jsonb_build_object('since', (state::jsonb ->> 'since')::bigint - 600000))::text""");

        assertThat(ann.move(3, 4).moves("444").room().current().clocks().red()).isGreaterThan(175_000);
    }

    @Test
    void aLockedRowStopsItsOwnClockAndNoOther() throws Exception {
        Client other = anotherGame();
        try (Connection database = database();
                Statement sql = database.createStatement()) {
            sql.execute("BEGIN; SELECT 1 FROM room WHERE id = '" + room + "' FOR UPDATE");
            ann.move(3, 4).refused(Denial.NOT_SAVED);
            execute(FIVE_MINUTES);

            other.state(state -> !state.room().inPlay());
            sql.execute("ROLLBACK");
        }

        assertThat(ann.move(3, 4).moves("444").room().inPlay()).isTrue();
        // Each server notes a failure before it takes its own player's move, so after both no open stall is left.
        bob.move(4, 4).moves("4444");
        await(() -> count("stall WHERE ended = " + Stall.OPEN) == 0);
    }
}
