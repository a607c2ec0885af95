package fourinarow.play.online;

import static fourinarow.engine.game.Side.RED;
import static fourinarow.engine.game.Side.YELLOW;
import static fourinarow.play.protocol.Seat.GUEST;
import static fourinarow.play.protocol.Seat.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.history.Results;
import fourinarow.play.messages.English;
import fourinarow.play.protocol.Clocks;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CountdownTest {
    private static final long TURN_BEGAN = 5_000_000;

    private final Store store = new MemoryStorage().store();
    private final Tab tab = new Tab("abcdefghijkl", store);

    @Test
    void onlyTheMoversClockRunsWhateverTimeTheDeviceKeeps() {
        tab.now = 1_700_000_000_000L;
        tab.serverTime = TURN_BEGAN + 2_000;
        tab.sees(timed(Pace.THREE_MINUTES, "44", 125_000, 61_000), HOST).now += 3_400;

        assertThat(English.of(countdown().face(RED))).isEqualTo("2:00");
        assertThat(English.of(countdown().face(YELLOW))).isEqualTo("1:01");
        assertThat(countdown().isRunning(RED)).isTrue();
        assertThat(countdown().isRunning(YELLOW)).isFalse();
        assertThat(countdown().untilTick()).contains(600);
    }

    @Test
    void timeRunsLowAndThenStandsAtZeroUntilTheServerEndsTheGame() {
        tab.serverTime = TURN_BEGAN;
        Room room = timed(Pace.ONE_MINUTE, "44", 60_000, 60_000);
        tab.sees(room, HOST).now = 49_999;
        assertThat(countdown().isLow(RED)).isFalse();

        tab.now = 50_000;
        assertThat(countdown().isLow(RED)).isTrue();
        assertThat(countdown().isLow(YELLOW)).isFalse();
        assertThat(English.of(countdown().warning(RED))).isEqualTo("You have 10 seconds left.");

        tab.now = 90_000;
        assertThat(English.of(countdown().face(RED))).isEqualTo("0:00");
        assertThat(countdown().untilTick()).isEmpty();
        assertThat(new Results(store).all()).isEmpty();
        assertThat(tab.news(() -> tab.sees(Tab.ended(room, Ending.Cause.TIME, RED), HOST)))
                .startsWith("Bob wins. You ran out of time, after 2 moves.");
    }

    @Test
    void aFirstMoveHasAWaitOfItsOwnAndAGameThatIsCalledOffDoesNotCount() {
        tab.serverTime = TURN_BEGAN;
        Room room = timed(Pace.ONE_MINUTE, "4", 60_000, 60_000);
        tab.sees(room, GUEST).now = 115_000;

        assertThat(English.of(countdown().face(YELLOW))).isEqualTo("1:00");
        assertThat(English.of(countdown().firstMove(true))).isEqualTo("Move within 0:05, or the game is called off.");
        assertThat(countdown().isLow(YELLOW)).isTrue();

        assertThat(tab.news(() -> tab.sees(Tab.ended(room, Ending.Cause.CALLED_OFF, YELLOW), GUEST)))
                .isEqualTo("Called off. You made no first move in time. Nobody loses, and the game does not count.");
        assertThat(new Results(store).all()).isEmpty();
        assertThat(tab.state().mayAskForRematch()).isTrue();
    }

    @Test
    void aDayIsShownInHoursUntilTheLastOne() {
        int day = Pace.DAY_A_MOVE.millis();
        tab.serverTime = TURN_BEGAN;
        tab.sees(timed(Pace.DAY_A_MOVE, "44", day, day), HOST).now = 5_000;
        assertThat(English.of(countdown().face(RED))).isEqualTo("24 h");

        tab.now = day - 3_599_000L;
        assertThat(English.of(countdown().face(RED))).isEqualTo("59:59");
        assertThat(English.of(countdown().warning(RED))).isEqualTo("You have 59 minutes left.");
    }

    @Test
    void aPlainGameHasNothingToCount() {
        tab.sees(Tab.playing("4"), GUEST);

        assertThat(countdown().isLow(YELLOW)).isFalse();
        assertThat(countdown().untilTick()).isEmpty();
        assertThat(countdown().firstMove(true).isNone()).isTrue();
    }

    private Countdown countdown() {
        return tab.client.countdown();
    }

    private static Room timed(Pace pace, String moves, int red, int yellow) {
        return new Room(
                new Terms(pace, false, Start.EMPTY),
                Tab.playing("").current().with(Replay.of(moves), new Clocks(red, yellow, TURN_BEGAN)),
                Tab.ANN,
                Optional.of(Tab.BOB));
    }
}
