package fourinarow.play.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.play.game.Start;
import fourinarow.play.history.Results;
import fourinarow.play.online.FakeLine;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.online.Tab;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Which screen a tournament shows. */
class TablesTest {
    private static final String FIRST = "firstfirstaa";
    private static final String SECOND = "secondsecond";

    private final Store store = new MemoryStorage().store();
    private final Participant ann = new Participant(store);
    private final Map<String, RoomClient> rooms = new HashMap<>();
    private final Tables tables = new Tables(
            ann.client,
            seat -> rooms.compute(
                    seat.room(),
                    (id, earlier) -> new RoomClient(
                            seat,
                            new SavedSeats(store, () -> 0, () -> 0),
                            new Results(store),
                            new FakeLine(),
                            () -> {})));

    @Test
    void thePlayersOwnGameTakesTheScreenFromOneThatIsWatchedOnceItsRoomHasAnswered() {
        pairedIn(null);
        tables.choose(Optional.of(SECOND), Optional.empty());
        hears(SECOND, "4", null);

        pairedIn(FIRST);
        assertThat(shown()).contains(SECOND);
        hears(FIRST, "", Seat.HOST);
        assertThat(shown()).contains(FIRST);
        assertThat(tables.watched()).isEmpty();
    }

    @Test
    void aGameThatIsSetAsideStillHasItsClockAndComesBackWhenItEnds() {
        pairedIn(FIRST);
        hears(FIRST, "44", Seat.HOST);

        tables.choose(Optional.empty(), Optional.of(FIRST));
        assertThat(shown()).isEmpty();
        assertThat(tables.hasRunningClock()).isTrue();
        hears(FIRST, "4455667", Seat.HOST);
        assertThat(shown()).contains(FIRST);
        assertThat(tables.hasRunningClock()).isFalse();
    }

    @Test
    void aResultStaysUntilItHasBeenSeenAndThereIsAGameToGoOnTo() {
        pairedIn(FIRST);
        hears(FIRST, "4455667", Seat.HOST);
        tables.resultSeen(rooms.get(FIRST));
        pairedIn(null);
        assertThat(shown()).contains(FIRST);

        pairedIn(SECOND);
        hears(SECOND, "4455667", Seat.HOST);
        pairedIn("thirdthirdaa");
        assertThat(shown()).contains(SECOND);
    }

    @Test
    void aWatcherGoesBackToTheStandingsAfterTheResultOrIfTheRoomIsGone() {
        pairedIn(null);
        tables.choose(Optional.of(FIRST), Optional.empty());
        hears(FIRST, "4455667", null);
        tables.resultSeen(rooms.get(FIRST));
        tables.update();
        assertThat(shown()).isEmpty();

        tables.choose(Optional.of(SECOND), Optional.empty());
        hears(SECOND, new Reply.Refused(Denial.NO_ROOM));
        assertThat(tables.watched()).isEmpty();
    }

    private void pairedIn(String room) {
        ann.playsIn(room);
        tables.update();
    }

    private void hears(String id, String moves, Seat seat) {
        Room plain = Tab.playing(moves);
        Terms terms = new Terms(Pace.ONE_MINUTE, false, Start.EMPTY, Optional.of(Participant.TOURNAMENT));
        Room room = new Room(terms, plain.current(), plain.host(), plain.guest());
        hears(
                id,
                new Reply.State(room, Optional.ofNullable(seat), new Presence(true, true, 0), Optional.empty(), 0, 0));
    }

    private void hears(String id, Reply reply) {
        rooms.get(id).connection().heard(reply.json().toString());
        tables.update();
    }

    private Optional<String> shown() {
        return tables.shown().map(room -> room.saved().room());
    }
}
