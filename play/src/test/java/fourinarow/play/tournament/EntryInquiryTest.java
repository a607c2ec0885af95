package fourinarow.play.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.protocol.Clocks;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EntryInquiryTest {
    private static final String ROOM = "aaaaaaaaaaaa";

    private final Store store = new MemoryStorage().store();
    private final Results results = new Results(store);
    private final SavedEntries entries = Participant.entries(store, 0);
    private final Participant tab = new Participant(store).playsIn(ROOM);

    @Test
    void aGameThatEndedWhileThePlayerWasAwayIsRecordedOnceWithItsDate() {
        assertThat(asked().orElseThrow().rooms()).extracting(RoomQuery::room).containsExactly(ROOM);
        hear(List.of(new RoomNews(ROOM, Seat.HOST, room("12"), List.of())));
        assertThat(results.all()).isEmpty();

        Room won = room("1212121");
        hear(List.of(new RoomNews(ROOM, Seat.HOST, won, List.of(new RoomNews.Finished(7, won)))));

        assertThat(results.all()).extracting(Result::at).containsExactly(7L);
        assertThat(asked().orElseThrow().rooms()).isEmpty();
    }

    @Test
    void aTournamentThatIsOverIsListedAsThatAndNoLongerAskedAfter() {
        hear(List.of(), Participant.TOURNAMENT);

        assertThat(entries.own()).extracting(entry -> entry.summary().over()).containsExactly(true);
        assertThat(entries.latest()).isEmpty();
        assertThat(asked()).isEmpty();
    }

    @Test
    void aLateAnswerDoesNotUndoWhatAnOpenTabHasSavedSince() {
        EntryInquiry slow = new EntryInquiry(results, entries);
        tab.hears(Participant.state(Stage.RUNNING, true, Participant.ANN, ROOM));
        slow.hear(new Inquiry.News(List.of(), List.of(Participant.TOURNAMENT)));

        assertThat(entries.own()).extracting(SavedEntry::role).containsExactly(SavedEntry.Role.ORGANISER);
    }

    private Optional<Inquiry> asked() {
        return new EntryInquiry(results, entries).with(List.of());
    }

    private void hear(List<RoomNews> rooms, String... over) {
        new EntryInquiry(results, entries).hear(new Inquiry.News(rooms, List.of(over)));
    }

    private static Room room(String moves) {
        Round round = Round.starting(1, Side.RED, Start.EMPTY, Clocks.NONE).with(Replay.of(moves), Clocks.NONE);
        return new Room(Terms.PLAIN, round, new Player("Ann", 0, false), Optional.of(new Player("Bob", 0, false)));
    }
}
