package fourinarow.play.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The texts here are promised for good. */
class ProtocolTest {
    private static final String ROOM = "abcdefghijkl";
    private static final String SECRET = "s".repeat(32);
    private static final String TICKET = "'room':'" + ROOM + "','secret':'" + SECRET + "'";

    private static final Map<Request, String> REQUESTS = Map.of(
            new Request.Create(ROOM, SECRET, Side.RED, "Ann"),
                    "{'type':'create'," + TICKET + ",'side':'red','name':'Ann'}",
            new Request.Enter(ROOM, SECRET), "{'type':'enter'," + TICKET + "}",
            new Request.Join("Bob"), "{'type':'join','name':'Bob'}",
            new Request.Move(1, 2, Column.D), "{'type':'move','round':1,'number':2,'column':4}",
            new Request.Cancel(), "{'type':'cancel'}",
            new Request.Resign(1), "{'type':'resign','round':1}",
            new Request.Rematch(1), "{'type':'rematch','round':1}",
            new Request.Pong(), "{'type':'pong'}");

    @Test
    void everyRequestHasItsText() {
        REQUESTS.forEach((request, text) -> {
            assertThat(request.json()).hasToString(json(text));
            assertThat(Request.parse(json(text))).contains(request);
        });
    }

    @Test
    void everyReplyHasItsText() {
        Room room = new Room(
                2,
                Side.YELLOW,
                Game.of("44"),
                Optional.of(Side.RED),
                new Player("Ann", 1, true),
                Optional.of(new Player("", 0, false)));
        Reply state = new Reply.State(
                room, Optional.of(Seat.GUEST), new Presence(false, true, 3), Optional.of("https://games.test/"));
        Map.of(
                        state,
                        "{'type':'state','round':2,'hostSide':'yellow','moves':'44',"
                                + "'host':{'name':'Ann','wins':1,'rematch':true,'here':false},'watchers':3,"
                                + "'guest':{'name':'','wins':0,'rematch':false,'here':true},"
                                + "'resigned':'red','you':'guest','address':'https://games.test/'}",
                        new Reply.Refused(Denial.NOT_SAVED),
                        "{'type':'refused','reason':'not-saved'}",
                        new Reply.Ping(),
                        "{'type':'ping'}")
                .forEach((reply, text) -> {
                    assertThat(reply.json()).hasToString(json(text));
                    assertThat(Reply.parse(json(text))).contains(reply);
                });
        assertThat(room.draws()).isEqualTo(1);
    }

    @Test
    void unknownFieldsAreIgnored() {
        assertThat(Request.parse(json("{'type':'resign','round':1,'why':[]}"))).contains(new Request.Resign(1));
    }

    @Test
    void aSecretThatCouldBeGuessedIsNoSecret() {
        assertThat(Request.parse(json("{'type':'enter','room':'" + ROOM + "','secret':'short'}")))
                .isEmpty();
    }

    @Test
    void aDamagedRequestIsEitherRefusedOrARequest() {
        Random random = new Random(1);
        for (String text : REQUESTS.values().stream().sorted().toList()) {
            for (int i = 0; i < 300; i++) {
                StringBuilder damaged = new StringBuilder(json(text));
                damaged.setCharAt(random.nextInt(text.length()), (char) random.nextInt(128));
                Request.parse(damaged.toString())
                        .ifPresent(request -> assertThat(
                                        Request.parse(request.json().toString()))
                                .contains(request));
            }
        }
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }
}
