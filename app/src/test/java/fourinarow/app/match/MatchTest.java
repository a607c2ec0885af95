package fourinarow.app.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.app.cli.Run;
import fourinarow.engine.game.Game;
import fourinarow.harness.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The referee, with real programs. */
class MatchTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needPython() {
        Programs.need("python3");
    }

    @Test
    void theExampleBotPlaysBothColoursAndItsSavedGamesCanBeReviewed() throws IOException {
        Path saved = folder.resolve("games.txt");
        JsonObject report = match(
                "--bot",
                "python3 ../examples/bot.py",
                "--against",
                "medium",
                "--games",
                "4",
                "--threads",
                "2",
                "--save",
                saved.toString());
        assertThat(report.getInt("wins", -1) + report.getInt("draws", -1) + report.getInt("losses", -1))
                .isEqualTo(4);
        assertThat(report.getInt("forfeits", -1)).isZero();
        assertThat(games(report, "side")).containsExactly("red", "yellow", "red", "yellow");
        assertThat(Files.readAllLines(saved)).isEqualTo(games(report, "moves"));
        assertThat(Run.of("review", "--json", "--file", saved.toString()).out()).hasSize(4);
    }

    @Test
    void aKaggleAgentRunsUnchangedFromDrawnOpeningsThatAreEachPlayedTwice() throws IOException {
        Path agent = Files.writeString(folder.resolve("agent.py"), """
                def agent(observation, configuration):
                    print("thinking")
                    assert observation.board.count(1) - observation["board"].count(2) == observation.mark - 1
                    return next(c for c in range(configuration.columns) if observation.board[c] == 0)
                """);
        String bot = "python3 ../examples/kaggle.py " + agent + " 2>/dev/null";
        List<String> games =
                games(match("--bot", bot, "--bot", bot, "--openings", "--seed", "1", "--games", "4"), "moves");
        assertThat(games.get(0)).isEqualTo(games.get(1)).isNotEqualTo(games.get(2));
        assertThat(games).allMatch(moves -> Game.of(moves).position().isOver());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exit 3 | ended without an answer
            while read moves; do echo nine; done | answered "nine"
            read moves; echo 4; sleep 987 | no answer within 100 ms
            """)
    void aBadAnswerForfeitsWithItsCauseAndLeavesNoProcess(String bot, String cause) {
        JsonObject report = match("--bot", bot, "--against", "easy", "--games", "2", "--move-ms", "100");
        assertThat(report.getInt("forfeits", 0)).isEqualTo(2);
        assertThat(games(report, "forfeit")).allMatch(forfeit -> forfeit.contains(cause));
        assertThat(ProcessHandle.allProcesses()
                        .filter(process ->
                                process.info().commandLine().orElse("").endsWith("sleep 987")))
                .isEmpty();
    }

    @Test
    void aFullColumnForfeits() {
        String bot = "while read moves; do echo 4; done";
        assertThat(games(match("--bot", bot, "--bot", bot, "--games", "1"), "forfeit"))
                .containsExactly("it played column 4, which is full");
    }

    @Test
    void withNoOpponentAWeakBotIsMovedDownTheLadder() {
        JsonObject report = match("--bot", "python3 ../examples/bot.py", "--games", "12");
        assertThat(games(report, "against")).startsWith("panda").last().isIn("frog", "pig", "cat");
    }

    private static JsonObject match(String... options) {
        Run run = Run.of(
                Stream.concat(Stream.of("match", "--json"), Stream.of(options)).toArray(String[]::new));
        return Json.parse(run.out().get(0)).asObject();
    }

    private static List<String> games(JsonObject report, String field) {
        return report.get("games").asArray().values().stream()
                .map(game -> game.asObject().getString(field, ""))
                .toList();
    }
}
