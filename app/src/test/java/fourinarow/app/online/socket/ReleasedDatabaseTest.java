package fourinarow.app.online.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import fourinarow.app.online.rules.Limits;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.LiveGame;
import fourinarow.play.protocol.TournamentState.Stage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Today's server on what release 89e93f8 left in each store: a timed room in its second game, and a tournament. */
@ParameterizedClass
@EnumSource(names = {"SQLITE", "POSTGRES"})
class ReleasedDatabaseTest extends RoomFixture {
    /** Some hours after the databases were written, so that nothing in them ever expires. */
    private static final Instant UPGRADE = Instant.parse("2026-12-30T08:00:00Z");

    private static final String ROOM = "timedroomaaa";
    private static final String TOURNAMENT = "tournamentaa";

    ReleasedDatabaseTest(Hosting hosting) {
        super(hosting);
    }

    @BeforeEach
    void upgrade() throws Exception {
        execute(Files.readString(Path.of("src/test/resources/rooms-89e93f8-" + Slugs.of(hosting) + ".sql")));
        clock.jump(Duration.between(Instant.now(), UPGRADE));
        start(Limits.STANDARD);
    }

    @Test
    void theRoomHasItsSeatsMovesClocksAndEarlierGame() {
        Reply.State state = player('b').enter(ROOM).state();

        Room kept = state.room();
        assertThat(state.you()).contains(Seat.GUEST);
        assertThat(kept.host()).isEqualTo(new Player("Ann", 1, false));
        assertThat(kept.guest()).contains(new Player("Zoë", 0, false));
        assertThat(kept.side(Seat.GUEST)).isEqualTo(Side.RED);
        assertThat(kept.game()).isEqualTo(Replay.of("445326"));
        assertThat(kept.terms().pace()).isEqualTo(Pace.TEN_MINUTES);
        assertThat(kept.current().offer()).contains(new Offer(Offer.Kind.DRAW, Side.YELLOW, false));
        assertThat(kept.current().clocks().of(Side.RED)).isCloseTo(598_488, within(2));
        assertThat(kept.current().clocks().of(Side.YELLOW)).isCloseTo(596_488, within(2));
        assertThat(kept.timeLeft(Side.RED, state.now()))
                .as("the hours without a server cost nothing")
                .isGreaterThan(570_000);
        assertThat(news(new RoomQuery(ROOM, secret('a'), 0)).get(0).games())
                .extracting(game -> game.room().game())
                .containsExactly(Replay.of("441212121"));
    }

    @Test
    void theRoomIsPlayedOnAndItsRematchStartsFromTheSamePosition() {
        Client red = player('b').enter(ROOM);
        Client yellow = player('a').enter(ROOM);

        red.send(new Request.Play(2, 7, Move.drop(6))).moves("4453267");
        yellow.send(new Request.Resign(2)).state(state -> !state.room().inPlay());
        yellow.send(new Request.Rematch(2));
        red.send(new Request.Rematch(2));

        Room next = red.state(state -> state.room().round() == 3).room();
        assertThat(next.game()).isEqualTo(Replay.of("44"));
        assertThat(next.guest()).contains(new Player("Zoë", 1, false));
    }

    @Test
    void aFlagFallsThoughNobodyIsInTheRoom() throws SQLException {
        Client organiser = follow('o');
        organiser.tournament(any -> true);

        pass(Duration.ofMinutes(11));

        organiser.tournament(state -> state.standings().get(0).wins() == 2);
        assertThat(player('a').enter(ROOM).state().room().outcome()).contains(Outcome.YELLOW_WINS);
    }

    @Test
    void theTournamentHasItsStandingsGamesAndTimeLeft() {
        TournamentState state = follow('o').tournament(any -> true);

        assertThat(state.stage()).isEqualTo(Stage.RUNNING);
        assertThat(state.terms().pace()).isEqualTo(Pace.TEN_MINUTES);
        assertThat(Duration.ofMillis(state.millisLeft())).isCloseTo(Duration.ofHours(1), Duration.ofSeconds(30));
        assertThat(state.standings())
                .containsExactly(
                        new Standing(1, 1, "Cy", 1, 0, 0, true, false),
                        new Standing(3, 2, "Ed", 0, 1, 0, true, false),
                        new Standing(4, 2, "Flo", 0, 1, 0, true, false),
                        new Standing(5, 4, "Gus", 0, 0, 0, false, true),
                        new Standing(2, 5, "Di", 0, 0, 1, true, false));
        assertThat(state.games())
                .extracting(LiveGame::red, LiveGame::yellow, LiveGame::game)
                .containsExactly(tuple("Flo", "Cy", Replay.of("343434")), tuple("Di", "Ed", Replay.of("454")));
        assertThat(follow('h').tournament(any -> true).you().orElseThrow().isRemoved())
                .isTrue();
        assertThat(http("GET", SocketRoutes.PATH + "/tournaments/" + TOURNAMENT + "/games.csv", "")
                        .body())
                .contains("Cy,Di,red-wins,", "1 2 1 2 1 2 1", "Ed,Flo,draw,agreed,4 4");
    }

    @Test
    void theTournamentIsPlayedOnAndOnlyItsOrganiserEndsIt() {
        Client flo = follow('f');
        follow('d');
        String game = flo.tournament(any -> true).room().orElseThrow();
        String other = follow('e').tournament(any -> true).room().orElseThrow();

        player('f').enter(game).move(7, 3).moves("3434343");
        player('e').enter(other).send(new Request.Resign(1));

        TournamentState paired = flo.tournament(
                state -> state.room().filter(next -> !next.equals(game)).isPresent());
        assertThat(paired.you()).contains(new Standing(4, 1, "Flo", 1, 1, 0, true, false));
        flo.send(new TournamentRequest.Advance(Stage.OVER)).refused(Denial.NO_SEAT);
        follow('o').send(new TournamentRequest.Advance(Stage.OVER));
        flo.tournament(state -> state.stage() == Stage.OVER);
    }

    private Client follow(char letter) {
        return player(letter).send(new TournamentRequest.Follow(TOURNAMENT, secret(letter)));
    }

    private Client player(char letter) {
        return client(secret(letter));
    }

    private static String secret(char letter) {
        return String.valueOf(letter).repeat(32);
    }
}
