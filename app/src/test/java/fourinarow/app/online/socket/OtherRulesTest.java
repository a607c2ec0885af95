package fourinarow.app.online.socket;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Limits;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rooms and tournaments on other boards, and in Pop Out. */
class OtherRulesTest extends RoomFixture {
    private static final Rules WIDE = Rules.of("9x7");
    private static final int LAST_CLASSIC_VERSION = 2;

    OtherRulesTest() {
        super(Hosting.SQLITE);
    }

    @BeforeEach
    void start() throws IOException {
        start(Limits.STANDARD);
    }

    @Test
    void aRoomKeepsItsBoardThroughARestartAndARematch() throws IOException {
        begin("9x7.998877");
        ann.send(new Request.Play(1, 7, Move.pop(8))).refused(Denial.ILLEGAL);
        restart(Limits.STANDARD, Duration.ZERO);

        ann = again(ann).move(7, 6);
        assertThat(ann.moves("9x7.9988776").room().outcome()).contains(Outcome.RED_WINS);
        ann.send(new Request.Rematch(1));
        again(bob).send(new Request.Rematch(1));
        assertThat(ann.state(state -> state.room().round() == 2).room().game()).isEqualTo(Replay.start(WIDE));
    }

    @Test
    void aClassicRoomRefusesAnEighthColumnAPopAndTheDraw() {
        begin("44");
        for (Move move : List.of(Move.drop(7), Move.pop(3), Move.DRAW)) {
            ann.send(new Request.Play(1, 3, move)).refused(Denial.ILLEGAL).moves("44");
        }
    }

    @Test
    void aPlayerPopsOnlyTheirOwnDiscAndMayTakeThatBack() {
        begin("7x6-pop.45");
        ann.send(new Request.Play(1, 3, Move.pop(4))).refused(Denial.ILLEGAL);
        ann.send(new Request.Play(1, 3, Move.DRAW)).refused(Denial.ILLEGAL);
        ann.send(new Request.Play(1, 3, Move.pop(3))).moves("7x6-pop.45p4");

        ann.send(new Request.Propose(1, 3, Offer.Kind.TAKE_BACK));
        bob.state(state -> state.room().current().offer().isPresent());
        bob.send(new Request.Respond(1, 3, Offer.Kind.TAKE_BACK, true));

        assertThat(ann.moves("7x6-pop.45").room().current().takeBacks()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "4x4-pop.11133323224144p1, RED_WINS, 1",
        "4x4-pop.1121344p4, RED_WINS, 1",
        "4x4-pop.2413444113233122=, DRAW, 0",
        "7x6-pop.12p1p212p1p2, DRAW, 0"
    })
    void popOutEndsByTwoLinesByTheOtherSidesLineOnAFullBoardAndByRepetition(String game, Outcome outcome, int wins) {
        begin(game);

        Room stored = again(ann).moves(game).room();
        assertThat(stored.outcome()).contains(outcome);
        assertThat(stored.host().wins()).isEqualTo(wins);
    }

    @Test
    void aTournamentsGamesAreOnItsBoard() throws IOException {
        Client organiser = organise(WIDE, false);
        organiser.tournament(TournamentState::organiser);
        ann = join("Ann");
        bob = join("Bob");
        organiser.send(new TournamentRequest.Advance(Stage.RUNNING));
        String game = ann.tournament(state -> state.room().isPresent()).room().orElseThrow();

        client(ann.secret).enter(game).move(1, 9).moves("9x7.9");
        organiser.tournament(state ->
                state.games().equals(List.of(new TournamentState.LiveGame(game, "Ann", "Bob", Replay.of("9x7.9")))));
        restart(Limits.STANDARD, Duration.ZERO);
        client(bob.secret).enter(game).move(2, 8).send(new Request.Resign(1));

        TournamentState after = client(ann.secret)
                .send(new TournamentRequest.Follow(room, ann.secret))
                .tournament(state -> state.you().orElseThrow().wins() == 1);
        assertThat(after.terms().rules()).isEqualTo(WIDE);
        assertThat(http("GET", SocketRoutes.PATH + "/tournaments/" + room + "/games.csv", "")
                        .body())
                .contains("9x7");
    }

    @ParameterizedTest
    @CsvSource({"7x6, false", "9x7, true", "7x6-pop, true"})
    void aClientOfTheSecondVersionIsKeptFromJustTheOtherGames(String name, boolean outdated) {
        Rules rules = Rules.of(name);
        terms = new Terms(Pace.TEN_MINUTES, false, Start.of(rules));
        invite();
        String secret = Client.random(Token.SECRET);
        String tournament = Client.random(Token.ROOM);
        TournamentTerms arena = new TournamentTerms("", 5, Pace.TEN_MINUTES, false, rules);
        stranger()
                .send(new TournamentRequest.Organise(tournament, secret, arena))
                .tournament(TournamentState::organiser);

        for (Request arrival : List.of(
                new Request.Enter(room, secret, LAST_CLASSIC_VERSION),
                new Request.Create(Client.random(Token.ROOM), secret, Side.RED, "", terms, LAST_CLASSIC_VERSION),
                new TournamentRequest.Follow(tournament, secret, false, LAST_CLASSIC_VERSION),
                new TournamentRequest.Organise(Client.random(Token.ROOM), secret, arena, LAST_CLASSIC_VERSION))) {
            Reply first = stranger().send(arrival).await(any -> true);
            assertThat(Optional.of(first).filter(Reply.Refused.class::isInstance))
                    .as("%s", arrival)
                    .isEqualTo(Optional.of(new Reply.Refused(Denial.OUTDATED)).filter(refusal -> outdated));
        }
    }

    @Test
    void onlyTheClassicGameHasFairStarts() {
        Client host = stranger();
        host.send(new Request.Create(room, host.secret, Side.RED, "", new Terms(Pace.UNTIMED, true, Start.of(WIDE))))
                .refused(Denial.MALFORMED);
        organise(WIDE, true).refused(Denial.MALFORMED);
    }

    /** Seats both in a room with the game's rules, and has them make its moves. */
    private void begin(String text) {
        Replay game = Replay.of(text);
        terms = new Terms(Pace.UNTIMED, false, Start.of(game.rules()));
        seatBoth();
        for (int number = 1; number <= game.length(); number++) {
            (number % 2 == 1 ? ann : bob).send(new Request.Play(1, number, game.move(number - 1)));
            ann.moves(game.first(number).toString());
            bob.moves(game.first(number).toString());
        }
    }

    private Client organise(Rules rules, boolean fair) {
        Client organiser = stranger();
        return organiser.send(new TournamentRequest.Organise(
                room, organiser.secret, new TournamentTerms("", 5, Pace.TEN_MINUTES, fair, rules)));
    }

    private Client join(String name) {
        Client player = stranger();
        player.send(new TournamentRequest.Follow(room, player.secret)).send(new Request.Join(name));
        player.tournament(state -> state.you().isPresent());
        return player;
    }
}
