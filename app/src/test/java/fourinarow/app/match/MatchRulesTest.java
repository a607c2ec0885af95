package fourinarow.app.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.app.cli.Run;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.harness.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The referee in other games than the classic one. */
class MatchRulesTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needPython() {
        Programs.need("python3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x4", "9x4-3", "5x5-pop"})
    void theExampleBotPlaysToTheEndAndItsGamesNameTheirRules(String rules) throws IOException {
        Path saved = folder.resolve("games.txt");
        JsonObject report = match(rules, "python3 ../examples/bot.py", "--openings", "--save", saved.toString());
        assertThat(report.getInt("forfeits", -1)).isZero();
        assertThat(Files.readAllLines(saved).stream().map(Replay::of))
                .hasSize(2)
                .allMatch(game -> game.isOver() && game.rules().equals(Rules.of(rules)));
        assertThat(report.get("worst").asArray())
                .allMatch(link -> link.asString().contains("?game=" + rules + "."));
    }

    @Test
    void aKaggleAgentSeesTheSizeAndTheLine() throws IOException {
        Path agent = Files.writeString(folder.resolve("main.py"), """
                def agent(observation, configuration):
                    assert (configuration.columns, configuration.rows, configuration.inarow) == (9, 4, 3)
                    assert len(observation.board) == 36
                    return max(column for column in range(9) if observation.board[column] == 0)
                """);
        JsonObject report = match("9x4-3", "python3 ../examples/kaggle.py " + agent);
        assertThat(report.getInt("forfeits", -1)).isZero();
        assertThat(report.get("games").asArray().get(0).asObject().getString("moves", ""))
                .startsWith("9x4-3.9");
    }

    @ParameterizedTest
    @CsvSource({
        "5x4, 6, does not end in a column from 1 to 5",
        "5x4, p1, does not end in a column from 1 to 5",
        "5x4-pop, p1, where it has no disc at the bottom",
        "5x4-pop, =, the board was not full"
    })
    void anIllegalMoveForfeits(String rules, String answer, String cause) {
        assertThat(match(rules, "while read moves; do echo " + answer + "; done")
                        .get("games")
                        .asArray())
                .hasSize(2)
                .allMatch(game -> game.asObject().getString("forfeit", "").contains(cause));
    }

    private static JsonObject match(String rules, String bot, String... options) {
        Run run = Run.of(Stream.concat(
                        Stream.of("match", "--rules", rules, "--bot", bot, "--against=medium", "--games=2", "--json"),
                        Stream.of(options))
                .toArray(String[]::new));
        assertThat(run.status()).as("%s", run.err()).isZero();
        return Json.parse(run.out().get(0)).asObject();
    }
}
