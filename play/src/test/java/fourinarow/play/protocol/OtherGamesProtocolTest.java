package fourinarow.play.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Start;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The third version's texts, which are promised for good. */
class OtherGamesProtocolTest {
    private static final String ID = "abcdefghijkl";
    private static final String SECRET = "s".repeat(32);
    private static final String TICKET = "'" + ID + "','secret':'" + SECRET + "','version':3";

    @Test
    void everyRequestHasItsText() {
        Terms terms = new Terms(Pace.UNTIMED, false, new Start(Replay.of("7x6-pop.44p4")));
        Map.of(
                        new Request.Play(1, 3, Move.drop(8)),
                        "'move','round':1,'number':3,'column':9",
                        new Request.Play(1, 3, Move.pop(3)),
                        "'move','round':1,'number':3,'pop':4",
                        new Request.Play(1, 43, Move.DRAW),
                        "'move','round':1,'number':43,'draw':true",
                        new Request.Create(ID, SECRET, Side.RED, "", terms),
                        "'create','room':" + TICKET + ",'side':'red','name':'','position':'44p4','rules':'7x6-pop'",
                        new TournamentRequest.Organise(
                                ID, SECRET, new TournamentTerms("", 5, Pace.ONE_MINUTE, false, Rules.of("8x7"))),
                        "'organise','tournament':" + TICKET + ",'minutes':5,'pace':'one-minute','rules':'8x7'")
                .forEach((request, fields) -> {
                    assertThat(request.json()).hasToString(json(fields));
                    assertThat(Request.parse(json(fields)).map(Envelope::body)).contains(request);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ",'column':10", ",'pop':0", ",'draw':false"})
    void aMoveThatIsOnNoBoardIsNoRequest(String move) {
        assertThat(Request.parse(json("'move','round':1,'number':1" + move))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'rules':'10x6'", "'rules':'pop'", "'rules':'8x7','position':'44p4'"})
    void termsThatNameNoGameAreNoRequest(String terms) {
        assertThat(Request.parse(json("'create','room':" + TICKET + ",'side':'red'," + terms)))
                .isEmpty();
    }

    @Test
    void aRoomsMovesAreReadUnderItsRules() {
        String player = "{'name':'','wins':0,'rematch':false,'here':true}";
        String text = json(
                "'state','round':1,'hostSide':'red','moves':'12p1p212p1p2','host':" + player + ",'guest':" + player
                        + ",'rules':'7x6-pop','given':0,'calledOff':0,'redMillis':0,'yellowMillis':0,'since':0,'watchers':0");

        Reply.State state = (Reply.State) Reply.parse(text).orElseThrow().body();

        assertThat(state.room().game().draw()).contains(Replay.Draw.REPETITION);
        assertThat(state.json()).hasToString(text);
    }

    private static String json(String fields) {
        return ("{'type':" + fields + "}").replace('\'', '"');
    }
}
