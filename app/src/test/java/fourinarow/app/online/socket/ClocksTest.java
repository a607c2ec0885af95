package fourinarow.app.online.socket;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Limits;
import fourinarow.engine.game.Side;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Terms;
import java.io.IOException;
import java.time.Duration;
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
}
