package fourinarow.play.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The texts here are promised for good. */
class ProtocolTest {
    private static final String ROOM = "abcdefghijkl";
    private static final String SECRET = "s".repeat(32);
    private static final String TICKET = "'room':'" + ROOM + "','secret':'" + SECRET + "'";

    private static final Map<Request, String> REQUESTS = Map.of(
            new Request.Create(ROOM, SECRET, Side.RED, "Ann", Terms.PLAIN, 1),
                    "{'type':'create'," + TICKET + ",'side':'red','name':'Ann'}",
            new Request.Enter(ROOM, SECRET, 1), "{'type':'enter'," + TICKET + "}",
            new Request.Join("Bob"), "{'type':'join','name':'Bob'}",
            new Request.Play(1, 2, Move.drop(3)), "{'type':'move','round':1,'number':2,'column':4}",
            new Request.Cancel(), "{'type':'cancel'}",
            new Request.Resign(1), "{'type':'resign','round':1}",
            new Request.Rematch(1), "{'type':'rematch','round':1}",
            new Request.Pong(), "{'type':'pong'}");

    @Test
    void everyRequestHasItsText() {
        REQUESTS.forEach((request, text) -> {
            assertThat(request.json()).hasToString(json(text));
            assertThat(Request.parse(json(text)).map(Envelope::body)).contains(request);
        });
    }

    @Test
    void everyReplyHasItsText() {
        Room room = new Room(
                Terms.PLAIN,
                Round.starting(2, Side.YELLOW, Start.EMPTY, Clocks.NONE)
                        .with(Replay.of("44"), Clocks.NONE)
                        .ended(new Ending(Ending.Cause.RESIGNED, Side.RED)),
                new Player("Ann", 1, true),
                Optional.of(new Player("", 0, false)));
        Reply state = new Reply.State(
                room, Optional.of(Seat.GUEST), new Presence(false, true, 3), Optional.of("https://games.test/"), 0, 0);
        Map.of(
                        state,
                        "{'type':'state','round':2,'hostSide':'yellow','moves':'44',"
                                + "'host':{'name':'Ann','wins':1,'rematch':true,'here':false},"
                                + "'guest':{'name':'','wins':0,'rematch':false,'here':true},"
                                + "'resigned':'red','watchers':3,'you':'guest','address':'https://games.test/'}",
                        new Reply.Refused(Denial.NOT_SAVED),
                        "{'type':'refused','reason':'not-saved'}",
                        new Reply.Ping(),
                        "{'type':'ping'}")
                .forEach((reply, text) -> {
                    assertThat(reply.json()).hasToString(json(text));
                    assertThat(Reply.parse(json(text)).map(Envelope::body)).contains(reply);
                });
        assertThat(room.draws()).isEqualTo(1);
    }

    @Test
    void theSecondVersionsRequestsHaveTheirTexts() {
        String tournament = TICKET.replace("room", "tournament");
        Map.ofEntries(
                        Map.entry(
                                new Request.Create(
                                        ROOM,
                                        SECRET,
                                        Side.RED,
                                        "",
                                        new Terms(Pace.ONE_MINUTE, true, new Start(Replay.of("44"))),
                                        2),
                                "'create'," + TICKET
                                        + ",'version':2,'side':'red','name':'','pace':'one-minute','fair':true,'position':'44'"),
                        Map.entry(new Request.Enter(ROOM, SECRET, 2), "'enter'," + TICKET + ",'version':2"),
                        Map.entry(
                                new Request.Propose(1, 4, Offer.Kind.TAKE_BACK),
                                "'offer','round':1,'discs':4,'kind':'take-back'"),
                        Map.entry(
                                new Request.Respond(1, 4, Offer.Kind.DRAW, true),
                                "'accept','round':1,'discs':4,'kind':'draw'"),
                        Map.entry(
                                new Request.Respond(1, 4, Offer.Kind.DRAW, false),
                                "'decline','round':1,'discs':4,'kind':'draw'"),
                        Map.entry(
                                new Request.Play(1, 3, Move.drop(3), Optional.of(0)),
                                "'move','round':1,'number':3,'column':4,'takeBacks':0"),
                        Map.entry(new Request.React(Reaction.Kind.GOOD_GAME), "'react','kind':'good-game'"),
                        Map.entry(
                                new TournamentRequest.Organise(
                                        ROOM, SECRET, new TournamentTerms(20, Pace.THREE_MINUTES), 2),
                                "'organise'," + tournament + ",'minutes':20,'pace':'three-minutes'"),
                        Map.entry(new TournamentRequest.Follow(ROOM, SECRET, false, 2), "'follow'," + tournament),
                        Map.entry(new TournamentRequest.SitOut(true), "'sit-out','out':true"),
                        Map.entry(
                                new TournamentRequest.Advance(TournamentState.Stage.RUNNING),
                                "'advance','stage':'running'"),
                        Map.entry(new TournamentRequest.Admit(false), "'admit','open':false"),
                        Map.entry(new TournamentRequest.Rename(2, "Bo"), "'rename','player':2,'name':'Bo'"),
                        Map.entry(new TournamentRequest.Remove(2), "'remove','player':2"))
                .forEach((request, fields) -> {
                    String text = json("{'type':" + fields + "}");
                    assertThat(request.json()).hasToString(text);
                    assertThat(Request.parse(text).map(Envelope::body)).contains(request);
                });
    }

    @Test
    void theSecondVersionsRepliesHaveTheirTexts() {
        String player = "{'name':'','wins':0,'rematch':false,'here':true}";
        String row = "{'player':2,'rank':1,'name':'Bo','wins':3,'draws':1,'losses':0,'playing':true,'out':false}";
        for (String text : List.of(
                "{'type':'state','round':2,'hostSide':'red','moves':'3344','host':" + player + ",'guest':" + player
                        + ",'time':'red','offer':{'kind':'draw','by':'red','declined':true},"
                        + "'reaction':{'kind':'oops','by':'guest','number':7},'pace':'day-a-move','fair':true,"
                        + "'given':2,'calledOff':1,'redMillis':0,'yellowMillis':9,'since':5,'watchers':0,'now':8}",
                "{'type':'tournament','stage':'running','minutes':5,'pace':'one-minute','millisLeft':9,'open':true,"
                        + "'players':2,'standings':[" + row + "],'games':[{'room':'" + ROOM
                        + "','red':'Bo','yellow':'Al','moves':'4'}],'organiser':true,'you':" + row + ",'room':'" + ROOM
                        + "'}",
                "{'type':'refused','reason':'outdated'}")) {
            assertThat(Reply.parse(json(text)).map(Envelope::body).orElseThrow().json())
                    .hasToString(json(text));
        }
    }

    @Test
    void aRequestsIdIsOptionalAndAnythingButANumberIsNone() {
        assertThat(Envelope.text(new Request.Cancel().json(), 7)).isEqualTo(json("{'type':'cancel','requestId':7}"));
        assertThat(Stream.of(",'requestId':7", "", ",'requestId':'x'")
                        .map(id -> Request.parse(json("{'type':'cancel'" + id + "}"))
                                .orElseThrow()
                                .requestId()))
                .containsExactly(7L, 0L, 0L);
    }

    @Test
    void unknownFieldsAreIgnored() {
        assertThat(Request.parse(json("{'type':'resign','round':1,'why':[]}")).map(Envelope::body))
                .contains(new Request.Resign(1));
    }

    @Test
    void aSecretThatCouldBeGuessedIsNoSecret() {
        assertThat(Request.parse(json("{'type':'enter','room':'" + ROOM + "','secret':'short'}"))
                        .map(Envelope::body))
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
                        .map(Envelope::body)
                        .ifPresent(request -> assertThat(
                                        Request.parse(request.json().toString()).map(Envelope::body))
                                .contains(request));
            }
        }
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }
}
