package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
    @Test
    void aMoveThatStillWinsIsInexactAndNoBlunder() {
        List<JsonObject> moves =
                moves(Run.of("review", "--json", "4455661").out().get(0));
        assertThat(moves).map(move -> move.getInt("move", 0)).containsExactly(1, 2, 3, 4, 5, 6, 7);
        assertThat(moves).map(move -> move.getInt("column", 0)).containsExactly(4, 4, 5, 5, 6, 6, 1);
        assertThat(moves.get(6).toString())
                .isEqualTo(
                        "{\"move\":7,\"side\":\"red\",\"column\":1,\"verdict\":\"inexact\",\"score\":17,\"bestScore\":18,"
                                + "\"realChoice\":false,\"turningPoint\":false,\"better\":[3],\"reason\":{\"effect\":\"misses\","
                                + "\"idea\":\"four\",\"side\":\"red\",\"moves\":[],\"threats\":[\"c1\",\"g1\"]},\"comment\":\"Column 1"
                                + " wins, but slower: in 2 instead of 1. Column 3 would have made four along row 1."
                                + " Column 3 would have been quicker.\",\"kind\":\"oversight\",\"keyMoment\":true,"
                                + "\"chances\":{\"played\":1,\"better\":1,\"column\":3}}");
    }

    @Test
    void theFirstDiscWinsInTheCentreDrawsBesideItAndLosesElsewhere(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("games.csv"), "id,moves\n1,a\n2,2\n3,c1\n4,?pos=4\n");
        assertThat(Run.of("review", "--json", "--file", file.toString()).out())
                .map(game -> moves(game).get(0).getString("verdict", ""))
                .containsExactly("blunder", "blunder", "mistake", "best");
    }

    @Test
    void theGivenDiscsOfALinkAreNotJudged() {
        assertThat(moves(Run.of("review", "--json", "?review=4455661&after=4")
                        .out()
                        .get(0)))
                .map(move -> move.getInt("move", 0))
                .containsExactly(5, 6, 7);
    }

    @Test
    void aSideHasAtMostOneKeyMomentAndAnOversightComesFirst() {
        List<JsonObject> moves =
                moves(Run.of("review", "--json", "444435556675455347112").out().get(0));
        assertThat(moves)
                .filteredOn(move -> move.getBoolean("keyMoment", false))
                .map(move -> move.getString("side", ""))
                .containsExactly("yellow");
        assertThat(moves.get(19).toString())
                .contains("\"verdict\":\"inexact\"", "\"kind\":\"oversight\",\"keyMoment\":true");
        assertThat(moves.get(0).get("kind").isNull()).isTrue();
    }

    @Test
    void aFallInChancesIsTheKeyMomentOfAGameThatWasLostInTheory() {
        List<JsonObject> moves =
                moves(Run.of("review", "--json", "4443444513553355221235").out().get(0));

        assertThat(moves).map(move -> move.get("chances").asObject()).allSatisfy(chances -> {
            assertThat(chances.getDouble("played", -1)).isBetween(0.0, 1.0);
            assertThat(chances.getDouble("better", -1)).isBetween(0.0, 1.0);
            assertThat(chances.getInt("column", 0)).isBetween(1, 7);
        });
        JsonObject key = moves.get(16);
        JsonObject chances = key.get("chances").asObject();
        assertThat(key.toString()).contains("\"kind\":\"chances\",\"keyMoment\":true");
        assertThat(chances.getDouble("better", 0) - chances.getDouble("played", 1))
                .isGreaterThan(0.3);
        assertThat(chances.getInt("column", 0)).isEqualTo(1);
    }

    @Test
    void severalGamesEndWithTotalsBySideAndKind(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("games.txt"), "4455661\n4455667\n");
        assertThat(Run.of("review", "--file", file.toString()).out())
                .map(line -> line.strip().replaceAll(" +", " "))
                .containsSubsequence("Errors in 2 games", "Kind Red Yellow", "Oversight 1 0", "Tactic 0 2");
    }

    @Test
    void theReportOpensWithTheTurningPointAndIsTheOneInTheDocs() throws IOException {
        Run run = Run.of("review", "4455336");
        assertThat(run.status()).isZero();
        assertThat(run.out().get(0)).isEqualTo("Turning point: move 4, by Yellow");
        assertThat(run.out()).allMatch(line -> line.length() <= 80 && line.matches("\\p{ASCII}*"));
        assertThat(Files.readAllLines(Path.of("../docs/command-line.md")))
                .containsSequence(run.out()
                        .subList(
                                0,
                                run.out()
                                                .indexOf(
                                                        "  With column 3, Red has two threats at once: in column 2 and in column 6.")
                                        + 1));
    }

    private static List<JsonObject> moves(String json) {
        return Json.parse(json).asArray().values().stream()
                .map(JsonValue::asObject)
                .toList();
    }
}
