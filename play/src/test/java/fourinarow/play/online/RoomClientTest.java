package fourinarow.play.online;

import static fourinarow.play.online.Tab.INVITATION;
import static fourinarow.play.online.Tab.playing;
import static fourinarow.play.protocol.Seat.GUEST;
import static fourinarow.play.protocol.Seat.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.SampleResults;
import fourinarow.play.home.Unfinished;
import fourinarow.play.match.Matches;
import fourinarow.play.messages.English;
import fourinarow.play.online.RoomState.Phase;
import fourinarow.play.protocol.Clocks;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RoomClientTest {
    private static final String ROOM = "abcdefghijkl";

    private final Store store = new MemoryStorage().store();
    private final SavedSeats seats = new SavedSeats(store, () -> 0, new Random(2)::nextInt);

    @Test
    void aHostAsksForTheSameRoomUntilTheServerHasOpenedIt() {
        Nickname.save(store, "Ann");
        Terms terms = new Terms(Pace.ONE_MINUTE, true, Start.EMPTY);
        SavedSeat saved = seats.host(Side.YELLOW, terms);
        Request create = new Request.Create(saved.room(), saved.credentials().secret(), Side.YELLOW, "Ann", terms);
        assertThat(new Tab(saved.room(), store).sent).containsExactly(create);

        Tab reloaded = new Tab(saved.room(), store).sees(INVITATION, HOST).reconnects();
        assertThat(reloaded.sent)
                .containsExactly(
                        create,
                        new Request.Enter(saved.room(), saved.credentials().secret()));
        assertThat(reloaded.state().phase()).isEqualTo(Phase.INVITING);
    }

    @Test
    void aClassicRoomThatComesBackForAnotherGameIsRefused() {
        SavedSeat saved = seats.host(Side.RED, new Terms(Pace.UNTIMED, false, Start.of(Rules.of("8x7"))));

        Tab tab = new Tab(saved.room(), store).sees(INVITATION, HOST);

        assertThat(tab.state().feed().seen()).isEmpty();
        assertThat(English.of(LobbyWords.trouble(tab.state(), true)))
                .isEqualTo("This server can host only the classic game.");
        assertThat(tab.open).isFalse();
        assertThat(seats.find(saved.room())).contains(saved);
    }

    @Test
    void aVisitorHasOneSecretInEveryTabAndNothingToContinueUntilSeated() {
        Tab tab = new Tab(ROOM, store).sees(INVITATION, null);
        assertThat(new Tab(ROOM, store).sent).isEqualTo(tab.sent);
        assertThat(tab.state().phase()).isEqualTo(Phase.INVITED);
        assertThat(toContinue()).isEmpty();

        tab.client.apply(state -> state.join("Bob"));
        tab.sees(playing("4"), GUEST);
        assertThat(toContinue().orElseThrow().summary())
                .extracting(RoomSummary::players, RoomSummary::game)
                .containsExactly(new Players.Online(Side.YELLOW, "", "Ann"), Replay.of("4"));
        assertThat(Nickname.in(store)).isEqualTo("Bob");
    }

    @Test
    void aHostsNameIsPendingOnlyUntilTheServerAnswersIt() {
        Tab tab = new Tab(ROOM, store).sees(INVITATION, HOST);
        tab.client.apply(state -> state.join(" Bob "));
        assertThat(tab.sees(INVITATION, HOST).state().feed().pending()).isPresent();
        tab.answerAll();
        Room renamed = Tab.room(1, Side.RED, "", Tab.BOB, Optional.empty());
        assertThat(tab.sees(renamed, HOST).state().feed().pending()).isEmpty();
    }

    @Test
    void whoeverLosesTheRaceToJoinWatches() {
        Tab tab = new Tab(ROOM, store).sees(INVITATION, null);
        tab.client.apply(state -> state.join(""));
        tab.isRefused(Denial.TAKEN).sees(playing(""), null);
        assertThat(tab.state().phase()).isEqualTo(Phase.PLAYING);
        assertThat(tab.state().mayDrop()).isFalse();
        tab.sees(playing("1212121"), null);
        assertThat(seats.held()).isEmpty();
        assertThat(new Results(store).all()).isEmpty();
    }

    @Test
    void aDiscShowsAtOnceAndIsSentAgainUntilTheServerShowsIt() {
        Tab tab = new Tab(ROOM, store).sees(playing("44"), HOST);
        Request move = new Request.Play(1, 3, Move.drop(4), Optional.of(0));
        tab.client.apply(state -> state.drop(Move.drop(4)));
        tab.client.apply(state -> state.drop(Move.drop(0)));
        assertThat(tab.state().game()).hasToString("445");

        tab.reconnects().isRefused(Denial.FULL).reconnects().sees(playing("44"), HOST);
        tab.reconnects().sees(playing("4453"), HOST);
        assertThat(tab.sent).filteredOn(Request.Play.class::isInstance).containsExactly(move, move);
        assertThat(tab.state().game()).hasToString("4453");
        assertThat(tab.state().mayDrop()).isTrue();
    }

    @Test
    void aMoveThatWasNotSavedIsTakenBackWithAMessageAndCanBeRetried() {
        Tab tab = new Tab(ROOM, store).sees(playing(""), HOST);
        tab.client.apply(state -> state.drop(Move.drop(3)));
        tab.isRefused(Denial.NOT_SAVED).sees(playing(""), HOST);
        assertThat(tab.state().game()).isEqualTo(Replay.NEW);
        assertThat(English.of(LobbyWords.trouble(tab.state(), true))).contains("could not save", "try again");

        tab.client.apply(state -> state.drop(Move.drop(3)));
        assertThat(English.of(LobbyWords.trouble(tab.state(), true))).isEmpty();
        assertThat(tab.sent).filteredOn(Request.Play.class::isInstance).hasSize(2);
    }

    @Test
    void aGameCountsOnceAndOnlyWhenTheServerHasEndedIt() {
        Tab tab = new Tab(ROOM, store).sees(playing("121212"), HOST);
        tab.client.apply(state -> state.drop(Move.drop(0)));
        assertThat(new Results(store).all()).isEmpty();

        tab.sees(playing("1212121"), HOST);
        new Tab(ROOM, store).sees(playing("1212121"), HOST);
        assertThat(new Results(store).all())
                .containsExactly(SampleResults.of(
                        new Players.Online(Side.RED, "Ann", "Bob"), ROOM + "-1", 0, "1212121", Outcome.RED_WINS));
        assertThat(toContinue()).isEmpty();
        assertThat(seats.held()).hasSize(1);
    }

    @Test
    void aTournamentsGameGoesToHistoryWithItsGivenDiscsButLeavesNoPass() {
        Terms terms = new Terms(Pace.ONE_MINUTE, true, Start.EMPTY, Optional.of("tttttttttttt"));
        Round won = Round.starting(1, Side.RED, new Start(Replay.of("12")), Clocks.NONE)
                .with(Replay.of("1212121"), Clocks.NONE);
        Tab tab = new Tab(SavedSeat.visiting(new Credentials(ROOM, "s".repeat(32)), 0), store)
                .sees(new Room(terms, won, Tab.ANN, Optional.of(Tab.BOB)), HOST);

        assertThat(new Results(store).all()).extracting(Result::start).containsExactly(new Start(Replay.of("12")));
        assertThat(tab.state().mayAskForRematch()).isFalse();
        assertThat(store.ids(SavedSeat.FORMAT)).isEmpty();
    }

    @Test
    void aResignationMeantForOneGameNeverEndsTheNext() {
        Room second = Tab.room(2, Side.YELLOW, "", Tab.ANN, Optional.of(Tab.BOB));
        Tab tab = new Tab(ROOM, store).sees(second, HOST);
        tab.client.apply(state -> state.resign(1));
        assertThat(tab.sent).noneMatch(Request.Resign.class::isInstance);
    }

    @Test
    void aSeatIsKeptWhileTheServerLacksItsRoomAndThePageRecoversByItself() {
        Tab tab = new Tab(ROOM, store).sees(playing("4"), HOST);
        tab.reconnects().isRefused(Denial.NO_ROOM);

        assertThat(tab.state().phase()).isEqualTo(Phase.GONE);
        assertThat(tab.open).isFalse();
        assertThat(tab.alarm).isEqualTo(Connection.REST_MILLIS);
        assertThat(toContinue()).isEmpty();
        assertThat(seats.held()).extracting(seat -> seat.summary().note()).containsExactly(RoomSummary.Note.MISSING);

        tab.connection.alarm();
        tab.connection.opened();
        assertThat(tab.sent).endsWith(tab.sent.get(0));
        assertThat(tab.sees(playing("4"), HOST).state().phase()).isEqualTo(Phase.PLAYING);
        assertThat(toContinue()).isPresent();
    }

    @Test
    void continueOpensTheGamePlayedLastAndOnlyOldFinishedOnesAreForgotten() {
        new Tab("aaaaaaaaaaaa", store).sees(playing("4"), HOST);
        new Tab("bbbbbbbbbbbb", store).sees(playing("1212121"), HOST);
        Tab latest = new Tab(ROOM, store);
        latest.now = 1;
        latest.sees(playing(""), HOST);
        assertThat(toContinue().map(SavedSeat::room)).contains(ROOM);

        new SavedSeats(store, () -> SavedSeats.KEPT_MILLIS + 5, () -> 0).in(ROOM);
        assertThat(seats.held()).extracting(SavedSeat::room).containsExactly(ROOM, "aaaaaaaaaaaa");
    }

    @Test
    void aSpareSecretIsTriedBeforeThePlayerIsTakenForAWatcher() {
        String spare = "s".repeat(32);
        store.write(SavedSeats.SPARE, ROOM + "." + spare, true);
        Tab tab = new Tab(ROOM, store).sees(playing("4"), null);
        tab.connection.opened();
        assertThat(tab.sent).endsWith(new Request.Enter(ROOM, spare));
        tab.sees(playing("4"), GUEST);
        assertThat(seats.held()).extracting(seat -> seat.credentials().secret()).containsExactly(spare);
    }

    @Test
    void aRenameIsSettledByItsAnswerEvenIfTheServerTidiesItToTheOldName() {
        Tab tab = new Tab(ROOM, store).sees(INVITATION, HOST);
        tab.client.apply(state -> state.join(" Ann "));
        tab.answerAll();

        assertThat(tab.sees(INVITATION, HOST).state().feed().pending()).isEmpty();
    }

    @Test
    void theRefusalOfAnEarlierRequestLeavesALaterOneWaiting() {
        Tab tab = new Tab(ROOM, store).sees(playing("44"), HOST);
        tab.client.react(Reaction.Kind.OOPS);
        tab.answerAll();
        tab.client.apply(state -> state.drop(Move.drop(0)));

        assertThat(tab.hears(new Reply.Refused(Denial.NOT_SAVED)).state().game())
                .hasToString("441");
    }

    @Test
    void aReplyWithoutAnIdAnswersWhatWasSentOnItsOwnSocket() {
        Tab tab = new Tab(ROOM, store).sees(INVITATION, HOST);
        String plain = new Reply.State(
                        INVITATION, Optional.of(HOST), new Presence(true, false, 0), Optional.empty(), 0, 0)
                .json()
                .toString();
        tab.client.apply(state -> state.join("Bob"));

        tab.reconnects().connection.heard(plain);
        assertThat(tab.sent).filteredOn(Request.Join.class::isInstance).hasSize(2);
        tab.connection.heard(plain);
        assertThat(tab.state().feed().pending()).isEmpty();
    }

    private Optional<SavedSeat> toContinue() {
        return Unfinished.of(new Matches(store, new Results(store), () -> 0), seats.held())
                .latest()
                .map(game -> ((Unfinished.InRoom) game).seat());
    }
}
