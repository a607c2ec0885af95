package fourinarow.app.online.socket;

import static fourinarow.app.online.socket.Observe.await;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.JoinCode;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentGames;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"SQLITE", "TWO_SERVERS"})
class TournamentTest extends RoomFixture {
    private static final String CLASS = "192.0.2.1";
    private static final String STRANGER = "192.0.2.2";

    private final String id = Client.random(Token.ROOM);
    private Client organiser;

    TournamentTest(Hosting hosting) {
        super(hosting);
    }

    @BeforeEach
    void organise() throws IOException {
        start(Limits.STANDARD);
        organiser = stranger();
        organiser
                .send(new TournamentRequest.Organise(id, organiser.secret, new TournamentTerms(5, Pace.TEN_MINUTES)))
                .tournament(TournamentState::organiser);
        ann = join("Ann");
        bob = join("=Bob, \"B\"");
    }

    @Test
    void aGameIsCountedOnceThroughARestartAndExportedWithNamesAsText() throws Exception {
        organiser.send(new TournamentRequest.Advance(Stage.RUNNING));
        String game = gameOf(ann);
        client(ann.secret).enter(game).move(1, 4).moves("4");
        client(bob.secret).enter(game).move(2, 5).moves("45");
        organiser.tournament(state -> state.games()
                .equals(List.of(new TournamentState.LiveGame(game, "Ann", "=Bob, \"B\"", Replay.of("45")))));

        restart(Limits.STANDARD, Duration.ofHours(1));
        organiser = follow(organiser);
        assertThat(organiser.tournament(any -> true).stage()).isEqualTo(Stage.RUNNING);
        pass(Duration.ofMinutes(6));
        organiser.tournament(state -> state.stage() == Stage.FINISHING);
        client(ann.secret).enter(game).send(new Request.Resign(1));

        assertThat(organiser.tournament(state -> state.stage() == Stage.OVER).standings())
                .containsExactly(
                        new Standing(2, 1, "=Bob, \"B\"", 1, 0, 0, false, false),
                        new Standing(1, 2, "Ann", 0, 0, 1, false, false));
        assertThat(csv("standings"))
                .containsExactly(
                        "\uFEFFrank,name,points,wins,draws,losses", "1,\"'=Bob, \"\"B\"\"\",2,1,0,0", "2,Ann,0,0,0,1");
        assertThat(csv("games"))
                .hasSize(2)
                .last()
                .asString()
                .endsWith("Z,Ann,\"'=Bob, \"\"B\"\"\",yellow-wins,resigned,4 5," + game);
    }

    @Test
    void aTournamentThatNobodyFollowsCountsWhatEndedBeforeARestartAndEndsOnTime() throws Exception {
        organiser.send(new TournamentRequest.Advance(Stage.RUNNING));
        gameOf(ann);
        stop();
        execute("UPDATE room SET due = NULL, state = replace(state, '\"moves\":\"\"', '\"moves\":\"1212121\"')");

        start(Limits.STANDARD);
        await(() -> count("room") == 2);
        pass(Duration.ofMinutes(6));

        await(() -> count("tournament WHERE under_way = 1") == 0);
        assertThat(follow(ann).tournament(any -> true).you().orElseThrow().wins())
                .isEqualTo(1);
    }

    @Test
    void onlyTheOrganisersSecretGivesItsRights() {
        ann.send(new TournamentRequest.Advance(Stage.RUNNING)).refused(Denial.NO_SEAT);
        Client rival = stranger();
        rival.send(new TournamentRequest.Organise(id, rival.secret, new TournamentTerms(5, Pace.ONE_MINUTE)))
                .refused(Denial.TAKEN);
        organiser.send(new TournamentRequest.Remove(2)).send(new TournamentRequest.Admit(false));

        assertThat(bob.tournament(state -> !state.open()).you().orElseThrow().isRemoved())
                .isTrue();
        follow(stranger()).send(new Request.Join("Late")).refused(Denial.ILLEGAL);
        assertThat(status(SocketRoutes.PATH + "/tournaments/" + room + "/games.csv"))
                .isEqualTo(404);
    }

    @Test
    void aRenameAndAnEndReachARunningGameWhichThenDoesNotCount() {
        organiser.send(new TournamentRequest.Advance(Stage.RUNNING));
        String game = gameOf(ann);
        List<Client> seats =
                List.of(client(ann.secret).enter(game), client(bob.secret).enter(game));
        seats.forEach(Client::state);

        organiser.send(new TournamentRequest.Rename(1, "Anna"));
        seats.forEach(seat -> seat.state(state -> state.room().host().name().equals("Anna")));
        assertThat(inquire(new Inquiry(List.of(), List.of(id, room))).over()).containsExactly(room);

        organiser.send(new TournamentRequest.Advance(Stage.OVER));
        for (Client seat : seats) {
            Reply.State last = seat.state(state -> !state.room().inPlay());
            assertThat(last.room().current().ending()).contains(new Ending(Ending.Cause.STOPPED, Side.RED));
            assertThat(last.json().names())
                    .as("for a client that knows no more")
                    .contains("called-off");
        }
        assertThat(csv("games")).hasSize(1);
        assertThat(inquire(new Inquiry(List.of(), List.of(id))).over()).containsExactly(id);
    }

    @Test
    void itsGamesAreListedAndWhoeverComesLateIsToldWhenTheyEnded() {
        organiser.send(new TournamentRequest.Advance(Stage.RUNNING));
        String game = gameOf(ann);
        client(ann.secret).enter(game).move(1, 4).send(new Request.Resign(1));
        bob.tournament(state -> state.you().orElseThrow().wins() == 1);

        assertThat(TournamentGames.parse(http("GET", SocketRoutes.PATH + "/tournaments/" + id + "/games", "")
                                .body())
                        .orElseThrow()
                        .games())
                .containsExactly(new TournamentGames.Played(
                        "Ann", "=Bob, \"B\"", Replay.of("4"), Start.EMPTY, Outcome.YELLOW_WINS, "resigned"));
        assertThat(client(bob.secret).enter(game).state().endedAt())
                .isEqualTo(news(new RoomQuery(game, bob.secret, 0))
                        .get(0)
                        .games()
                        .get(0)
                        .at());
    }

    @Test
    void aProjectorGetsEveryRow() {
        IntStream.rangeClosed(3, 41).forEach(number -> join("P" + number));
        Client projector = stranger();
        projector.send(new TournamentRequest.Follow(id, projector.secret, true, Request.VERSION));

        assertThat(projector.tournament(any -> true).standings()).hasSize(41);
        assertThat(follow(stranger()).tournament(any -> true).standings()).hasSize(40);
    }

    @Test
    void itsCodeLeadsToItOnlyWhileEntryIsOpen() {
        String code = code(ann);
        assertThat(guess(code.toLowerCase(Locale.ROOT), CLASS).body()).contains(id);

        organiser.send(new TournamentRequest.Admit(false));
        assertThat(ann.tournament(state -> !state.open()).code()).isEmpty();
        assertThat(guess(code, CLASS).statusCode()).isEqualTo(404);

        organiser.send(new TournamentRequest.Admit(true));
        ann.tournament(TournamentState::open);
        assertThat(guess(code, CLASS).body()).contains(id);
    }

    @Test
    void wrongGuessesShutOutAStrangerButNotAClassThatKnowsTheCodeOrMadeTheTournament() throws IOException {
        restart(Limits.STANDARD.with(Limit.WRONG_CODES_PER_ADDRESS_PER_HOUR, 2), Duration.ZERO);
        String code = code(ann);
        Client teacher = stranger("X-Forwarded-For", CLASS);
        teacher.send(new TournamentRequest.Organise(room, teacher.secret, new TournamentTerms(5, Pace.ONE_MINUTE)));
        String own = teacher.tournament(any -> true).code().orElseThrow().letters();
        IntStream.range(0, 30)
                .forEach(pupil -> assertThat(guess(code, CLASS).statusCode()).isEqualTo(200));

        for (String address : List.of(CLASS, STRANGER)) {
            assertThat(Stream.of("BBBBBB", "CCCCCC", "DDDDDD")
                            .map(wrong -> guess(wrong, address).statusCode()))
                    .containsExactly(404, 404, 429);
        }

        assertThat(guess(code, STRANGER).statusCode()).isEqualTo(429);
        assertThat(guess(code, CLASS).body()).contains(id);
        assertThat(guess(own, CLASS).body()).contains(room);
    }

    @Test
    void aClientBelowTheVersionThatItsGamesNeedIsToldSo() {
        client(ann.secret)
                .send(new TournamentRequest.Follow(id, ann.secret, false, 1))
                .refused(Denial.OUTDATED);
        client(ann.secret)
                .send(new TournamentRequest.Organise(room, ann.secret, new TournamentTerms(5, Pace.ONE_MINUTE), 1))
                .refused(Denial.OUTDATED);

        assertThat(status(SocketRoutes.PATH + "/tournaments/" + room + "/games.csv"))
                .isEqualTo(404);
    }

    private String code(Client player) {
        return follow(player).tournament(any -> true).code().orElseThrow().letters();
    }

    private HttpResponse<String> guess(String code, String address) {
        return http(HttpRequest.newBuilder(url().resolve(SocketRoutes.PATH + JoinCode.PATH + code))
                .header("X-Forwarded-For", address));
    }

    private Client follow(Client player) {
        return client(player.secret).send(new TournamentRequest.Follow(id, player.secret));
    }

    private Client join(String name) {
        Client player = stranger();
        player.send(new TournamentRequest.Follow(id, player.secret)).send(new Request.Join(name));
        player.tournament(state -> state.you().isPresent());
        return player;
    }

    private static String gameOf(Client player) {
        return player.tournament(state -> state.room().isPresent()).room().orElseThrow();
    }

    private List<String> csv(String name) {
        return http("GET", SocketRoutes.PATH + "/tournaments/" + id + "/" + name + ".csv", "")
                .body()
                .lines()
                .toList();
    }
}
