package fourinarow.app.online.socket;

import static fourinarow.app.online.socket.Observe.await;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Limits;
import fourinarow.engine.game.Game;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"SQLITE", "TWO_SERVERS"})
class TournamentTest extends RoomFixture {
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
                .send(new TournamentRequest.Organise(id, organiser.secret, 5, Pace.TEN_MINUTES))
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
        organiser.tournament(state ->
                state.games().equals(List.of(new TournamentState.LiveGame(game, "Ann", "=Bob, \"B\"", Game.of("45")))));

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
        rival.send(new TournamentRequest.Organise(id, rival.secret, 5, Pace.ONE_MINUTE))
                .refused(Denial.TAKEN);
        organiser.send(new TournamentRequest.Remove(2)).send(new TournamentRequest.Admit(false));

        assertThat(bob.tournament(state -> !state.open()).you().orElseThrow().isRemoved())
                .isTrue();
        follow(stranger()).send(new Request.Join("Late")).refused(Denial.ILLEGAL);
        assertThat(status(SocketRoutes.PATH + "/tournaments/" + room + "/games.csv"))
                .isEqualTo(404);
    }

    @Test
    void aGameThatEndsAfterTheOrganiserEndedItAllDoesNotCount() {
        organiser.send(new TournamentRequest.Advance(Stage.RUNNING));
        String game = gameOf(ann);
        organiser.send(new TournamentRequest.Advance(Stage.OVER)).tournament(state -> state.stage() == Stage.OVER);

        client(ann.secret)
                .enter(game)
                .send(new Request.Resign(1))
                .state(state -> !state.room().inPlay());

        assertThat(follow(bob).tournament(any -> true).you().orElseThrow().points())
                .isZero();
        assertThat(csv("games")).hasSize(1);
    }

    @Test
    void aClientBelowTheVersionThatItsGamesNeedIsToldSo() {
        client(ann.secret).send(new TournamentRequest.Follow(id, ann.secret, 1)).refused(Denial.OUTDATED);
        client(ann.secret)
                .send(new TournamentRequest.Organise(room, ann.secret, 5, Pace.ONE_MINUTE, 1))
                .refused(Denial.OUTDATED);

        assertThat(status(SocketRoutes.PATH + "/tournaments/" + room + "/games.csv"))
                .isEqualTo(404);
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
