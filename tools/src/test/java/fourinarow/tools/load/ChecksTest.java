package fourinarow.tools.load;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Envelope;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Standing;
import fourinarow.tools.load.TournamentBot.Seen;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A load run that finds nothing is worth something only if its checks can fail. */
class ChecksTest {
    private static final Seen WIN = new Seen("Ann", "Bob", "1212121", Outcome.winFor(Side.RED));

    private final Recount recount = new Recount(List.of(WIN, WIN));

    @Test
    void aBotNoticesALostMoveAndADiscThatItNeverDropped() {
        assertThat(verdictOfYellow("", "4")).startsWith("0 moves or seats lost, 0 applied twice");
        assertThat(verdictOfYellow("4", "")).startsWith("1 moves or seats lost, 0 applied twice");
        assertThat(verdictOfYellow("4", "44")).startsWith("0 moves or seats lost, 1 applied twice");
    }

    @Test
    void aBotNoticesTimeThatItNeverTook() {
        String timed = "'moves':'444','pace':'one-minute','yellowMillis':";

        assertThat(verdictOfStates(timed + 60_000)).contains("0 prompt players lost on time, a turn cost at most 0 ms");
        assertThat(verdictOfStates(timed + 60_000, timed + "0,'time':'yellow'"))
                .containsPattern("1 prompt players lost on time, a turn cost at most [56]\\d{4} ms");
    }

    @Test
    void aGameThatIsMissingOrCountedTwiceIsNoticed() throws IOException {
        String heading = "red,yellow,moves\n";
        String row = "Ann,Bob,1 2 1 2 1 2 1\n";

        assertThat(recount.differencesFromExport(heading + row)).isZero();
        assertThat(recount.differencesFromExport(heading)).isOne();
        assertThat(recount.differencesFromExport(heading + row + row)).isOne();
        assertThat(recount.differencesFrom(List.of(standing("Ann", 1, 0), standing("Bob", 0, 1))))
                .isZero();
        assertThat(recount.differencesFrom(List.of(standing("Ann", 2, 0), standing("Bob", 0, 0))))
                .isEqualTo(2);
    }

    @Test
    void aWaitCountsOnlyWhileSomeoneButTheLastOpponentIsFree() {
        Waits waits = new Waits();
        waits.add(new Waits.Spell("Ann", "Bob", 0, 9_000_000));
        waits.add(new Waits.Spell("Bob", "Ann", 0, 20_000_000));
        waits.add(new Waits.Spell("Cy", "", 7_000_000, 9_000_000));

        assertThat(waits.between(0, Long.MAX_VALUE).summary()).endsWith("%.1f ms (worst)".formatted(2.0));
    }

    private static Standing standing(String name, int wins, int losses) {
        return new Standing(1, 1, name, wins, 0, losses, false, false);
    }

    private static String verdictOfYellow(String... games) {
        return verdictOfStates(
                Stream.of(games).map(moves -> "'moves':'" + moves + "'").toArray(String[]::new));
    }

    private static String verdictOfStates(String... states) {
        try (Bots bots = new Bots(List.of(URI.create("http://127.0.0.1/")), Duration.ZERO)) {
            RoomBot bot = new RoomBot(bots, 0, new Request.Enter("room", "secret"), (room, seat) -> {});
            for (String fields : states) {
                bot.hear(Reply.parse("""
                        {"type":"state","round":1,"hostSide":"red",%s,"watchers":0,"you":"guest",
                         "host":{"name":"","wins":0,"rematch":false},"guest":{"name":"","wins":0,"rematch":false}}
                        """.formatted(fields.replace('\'', '"')))
                        .map(Envelope::body)
                        .orElseThrow());
            }
            return bots.measurements.summary();
        }
    }
}
