package fourinarow.play.online;

import static fourinarow.engine.game.Side.RED;
import static fourinarow.engine.game.Side.YELLOW;
import static fourinarow.play.online.Tab.ANN;
import static fourinarow.play.online.Tab.BOB;
import static fourinarow.play.online.Tab.playing;
import static fourinarow.play.protocol.Seat.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.messages.English;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The lists and History follow the server, not what this browser last saw. */
class RoomInquiryTest {
    private static final String A = "aaaaaaaaaaaa";
    private static final String B = "bbbbbbbbbbbb";
    private static final String WON = "1212121";

    private final Store store = new MemoryStorage().store();
    private final Results results = new Results(store);
    private final SavedSeats seats = new SavedSeats(store, () -> 0, new Random(2)::nextInt);

    @Test
    void gamesThatAwaitThePlayerComeFirstAndEachCallsOnce() {
        assertThat(inquiry().queries()).isEmpty();
        new Tab(A, store).sees(playing("4"), HOST);
        new Tab(B, store).sees(playing("4"), HOST);

        RoomNews[] news = {news(A, playing("4")), news(B, playing("44"))};
        assertThat(hear(news)).extracting(SavedSeat::room).containsExactly(B);
        assertThat(hear(news)).isEmpty();
        assertThat(statuses()).containsExactly("Your turn", "Their turn");
        assertThat(seats.held())
                .as("a friend's move does not make a game the one last played")
                .extracting(SavedSeat::at)
                .containsOnly(0L);
    }

    @Test
    void aRematchShowsAsOfferedAndThenAsRunning() {
        new Tab(A, store).sees(playing(WON), HOST);

        assertThat(hear(news(A, Tab.room(1, RED, WON, ANN, Optional.of(new Player("Bob", 0, true))))))
                .hasSize(1);
        assertThat(statuses()).containsExactly("Rematch offered");
        assertThat(hear(news(A, round(2, "")))).hasSize(1);
        assertThat(statuses()).containsExactly("Your turn");
    }

    @Test
    void aGameThatEndedWhileAwayReachesHistoryWithItsOpponentAndEndingAndStaysDeleted() {
        new Tab(A, store).sees(playing("44"), HOST);
        Room lost = Tab.ended(playing("44"), Ending.Cause.TIME, RED);
        hear(news(A, lost, lost));

        Result result = results.find(A + "-1").orElseThrow();
        assertThat(result.at()).isEqualTo(7);
        assertThat(English.of(HistoryWords.result(result))).isEqualTo("Lost on time");
        assertThat(English.of(HistoryWords.game(result, "You"))).isEqualTo("Against Bob · 2 moves");
        assertThat(English.of(HistoryWords.game(result, "Bob"))).isEqualTo("Online · 2 moves");

        results.delete(result);
        hear(news(A, lost));
        new Tab(A, store).sees(lost, HOST);
        assertThat(results.all()).isEmpty();
    }

    @Test
    void gamesPlayedOnAnotherDeviceAreAskedForUntilAllHaveCome() {
        new Tab(A, store).sees(round(23, "4"), HOST);
        assertThat(askedAfter()).isZero();

        hear(news(
                A,
                round(23, "4"),
                IntStream.rangeClosed(1, 20).mapToObj(n -> round(n, WON)).toArray(Room[]::new)));
        assertThat(askedAfter()).isEqualTo(20);
        hear(news(A, round(23, "4"), round(21, WON), round(22, WON)));

        assertThat(askedAfter()).isEqualTo(22);
        assertThat(results.all()).hasSize(22);
    }

    @Test
    void aRoomThatTheServerLacksStaysListedAndComesBack() {
        new Tab(A, store).sees(playing("44"), HOST);

        assertThat(Inquiry.News.parse("<h1>Bad gateway</h1>")).isEmpty();
        hear();
        assertThat(statuses()).containsExactly("Not on the server");
        hear(news(A, playing("44")));
        assertThat(statuses()).containsExactly("Your turn");
    }

    @Test
    void aServerThatGoesBackToABackupCostsNoFinishedGame() {
        Tab tab = new Tab(A, store).sees(playing(WON), HOST);
        tab.reconnects().sees(playing("12"), HOST);
        assertThat(results.all()).extracting(Result::moves).containsExactly(WON);
        tab.sees(playing(WON), HOST);
        assertThat(results.all()).hasSize(1);

        Room resigned = Tab.ended(playing("12"), Ending.Cause.RESIGNED, RED);
        hear(news(A, resigned));
        tab.reconnects().sees(resigned, HOST);
        assertThat(results.all())
                .extracting(Result::moves, Result::isWin)
                .containsExactlyInAnyOrder(tuple(WON, true), tuple("12", false));
        assertThat(results.find(tab.client.resultId())).map(Result::moves).contains("12");
        assertThat(statuses()).containsExactly("Resigned");

        results.delete(results.find(tab.client.resultId()).orElseThrow());
        hear(news(A, resigned));
        assertThat(results.all()).extracting(Result::moves).containsExactly(WON);
    }

    @Test
    void aLateAnswerDoesNotUndoWhatTheRoomHasSaidSince() {
        Tab tab = new Tab(A, store).sees(playing("121212"), HOST);
        RoomInquiry slow = inquiry();
        tab.sees(playing(WON), HOST);
        slow.hear(List.of(news(A, playing("121212"))), 9);

        assertThat(statuses()).containsExactly("Won");
        assertThat(results.all()).hasSize(1);
    }

    @Test
    void invitationsThatNeverOpenedDoNotPileUpAndARowThatIsRemovedKeepsItsSecret() {
        seats.host(RED, Terms.PLAIN);
        SavedSeat last = seats.host(YELLOW, Terms.PLAIN);
        hear();
        assertThat(statuses()).containsExactly("Never sent");

        seats.unlist(last);
        assertThat(inquiry().queries()).isEmpty();
        assertThat(seats.in(last.room()).credentials().secret())
                .isEqualTo(last.credentials().secret());
    }

    @Test
    void aTimedGameIsListedWithARunningClockOnlyOnceItHasBegunAndAsCalledOffIfItNeverDid() {
        new Tab(A, store).sees(timed(""), HOST);
        assertThat(statuses()).containsExactly("Your turn");

        hear(news(A, Tab.ended(timed(""), Ending.Cause.CALLED_OFF, RED)));
        assertThat(statuses()).containsExactly("Called off");

        hear(news(A, timed("44")));
        assertThat(statuses()).containsExactly("Your clock is running");
    }

    @Test
    void aGameWhoseEndIsFirstSeenInItsRoomHasTheDateOfThatEnd() {
        Presence alone = new Presence(true, false, 0);
        new Tab(A, store).hears(new Reply.State(playing(WON), Optional.of(HOST), alone, Optional.empty(), 0, 1234));

        assertThat(results.all()).extracting(Result::at).containsExactly(1234L);
    }

    private static Room timed(String moves) {
        Room room = playing(moves);
        return new Room(new Terms(Pace.ONE_MINUTE, false, Start.EMPTY), room.current(), room.host(), room.guest());
    }

    private RoomInquiry inquiry() {
        return new RoomInquiry(results, seats);
    }

    private List<SavedSeat> hear(RoomNews... news) {
        return inquiry().hear(List.of(news), 9);
    }

    private int askedAfter() {
        return inquiry().queries().get(0).after();
    }

    private Stream<String> statuses() {
        return seats.held().stream()
                .map(saved -> LobbyWords.status(saved, results))
                .map(English::of);
    }

    private static Room round(int number, String moves) {
        return Tab.room(number, RED, moves, ANN, Optional.of(BOB));
    }

    private static RoomNews news(String id, Room room, Room... finished) {
        return new RoomNews(
                id,
                HOST,
                room,
                Stream.of(finished).map(game -> new RoomNews.Finished(7, game)).toList());
    }
}
