package fourinarow.app.online.batch;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Lifetime;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.RefusedException;
import fourinarow.app.online.rules.RoomRules;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.store.ServerTime;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomDraftTest {
    @ParameterizedTest
    @CsvSource({"0,false", "15,true"})
    void aMoveThatHasWaitedInTheServerWasMadeWhenItCame(int seconds, boolean inTime) throws RefusedException {
        RoomRules atFirst = new RoomRules(0, () -> 0);
        Room room = RoomRules.open(Side.RED, "Ann", new Terms(Pace.ONE_MINUTE, false, Start.EMPTY));
        room = atFirst.apply(room, Seat.GUEST, new Request.Join("Bob"));
        room = atFirst.apply(room, Seat.HOST, new Request.Play(1, 1, Move.drop(3)));
        room = atFirst.apply(room, Seat.GUEST, new Request.Play(1, 2, Move.drop(3)));
        SavedRoom saved =
                new SavedRoom("id", new Lifetime(1, Instant.MAX, Optional.empty()), room, "ann", Optional.of("bob"));
        ServerTime.Now late = new ServerTime.Now(70_000, Instant.EPOCH, Instant.EPOCH);
        RoomDraft draft = new RoomDraft(
                Optional.of(saved),
                new RoomDraft.Setting(new RoomRules(late.play(), () -> 0), late, true, null, Limits.STANDARD, null));
        long came = System.nanoTime() - Duration.ofSeconds(seconds).toNanos();

        draft.runClocks(
                Optional.empty(),
                List.of(new QueuedRequest(null, null, new Request.Play(1, 3, Move.drop(3)), 0, false, came)));

        assertThat(draft.room().orElseThrow().room().inPlay()).isEqualTo(inTime);
    }
}
