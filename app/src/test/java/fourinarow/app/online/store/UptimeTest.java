package fourinarow.app.online.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UptimeTest {
    @ParameterizedTest
    @CsvSource({
        "PT1S,   false, PT1S,  PT1S",
        "PT1S,   true,  -PT6S, PT1S",
        "PT90S,  false, -PT6S, PT90S",
        "-PT90S, false, -PT6S, PT0S",
        "P31D,   false, -PT6S, P1D"
    })
    void onlyTheTimeBetweenCloseBeatsIsPlayed(Duration step, boolean returning, Duration played, Duration aged) {
        Uptime before = new Uptime(1_800_000_000_000L, 5000, 7000);
        ServerTime.Now then = before.plus(0);

        ServerTime.Now now =
                before.at(before.seen() + step.toMillis(), returning).plus(0);

        assertThat(now)
                .isEqualTo(new ServerTime.Now(
                        then.play() + played.toMillis(),
                        then.calendar().plus(aged),
                        then.date().plus(step)));
    }
}
