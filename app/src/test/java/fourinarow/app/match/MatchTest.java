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
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The referee, with real programs. */
class MatchTest {
    /** It has no dice. */
    static final String LEFTMOST = "while read moves; do for c in 1 2 3 4 5 6 7; do"
            + " case $moves in *$c*$c*$c*$c*$c*$c*) ;; *) echo $c; break;; esac; done; done";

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
    void eachDrawnOpeningIsPlayedInBothColours() {
        List<String> games = games(
                match("--bot", LEFTMOST, "--bot", LEFTMOST, "--openings", "--seed", "1", "--games", "4"), "moves");
        assertThat(games.get(0)).isEqualTo(games.get(1)).isNotEqualTo(games.get(2));
        assertThat(games).allMatch(moves -> Game.of(moves).position().isOver());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read moves; echo 4; exit 3 | ended without an answer
            while read moves; do echo nine; done | answered "nine"
            read moves; echo 4; sleep 987 | no answer within 100 ms (--move-ms)
            sleep 987 & read moves; echo 4; exit 3 | ended without an answer
            """)
    void aBadAnswerForfeitsWithItsCauseAndLeavesNoProcess(String bot, String cause) {
        JsonObject report = match(
                "--bot", bot, "--against", "easy", "--games", "2", "--move-ms", bot.contains("exit") ? "9000" : "100");
        assertThat(report.getInt("forfeits", 0)).isEqualTo(2);
        assertThat(games(report, "forfeit")).allMatch(forfeit -> forfeit.contains(cause));
        assertThat(ProcessHandle.allProcesses()
                        .filter(process ->
                                process.info().commandLine().orElse("").endsWith("sleep 987")))
                .allSatisfy(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(30)));
    }

    @Test
    void aBotThatCannotStartIsTriedOnceAndGetsNoRating() throws IOException {
        Path starts = folder.resolve("starts");
        Path saved = Files.writeString(folder.resolve("games.txt"), "4453\n");
        Run run = Run.of(
                "match", "--bot", "echo >> " + starts, "--name", "Ann", "--threads", "3", "--save", saved.toString());
        assertThat(run.status()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).singleElement().asString().startsWith("Ann: It cannot start.");
        assertThat(Files.readAllLines(starts)).hasSize(1);
        assertThat(saved).hasContent("4453");
    }

    @Test
    void surplusLinesAreNamedOnce() {
        Run run = Run.of(
                "match",
                "--bot",
                "while read moves; do printf 'depth 3\\n4\\n'; done",
                "--against",
                "easy",
                "--games",
                "6");
        assertThat(run.err()).singleElement().asString().contains("more than one line", "standard error");
    }

    @Test
    void theBankOfExtraTimePaysForSlowMovesUntilItIsEmpty() {
        String slow = LEFTMOST.replace("read moves; do", "read moves; do sleep 0.1;");
        assertThat(match("--bot", slow, "--against", "easy", "--games", "1", "--move-ms", "1", "--extra-ms", "60000")
                        .getInt("forfeits", -1))
                .isZero();
        // It pays for one slow move at most, however busy the machine is.
        assertThat(games(
                        match(
                                "--bot",
                                slow,
                                "--against",
                                "easy",
                                "--games",
                                "2",
                                "--move-ms",
                                "1",
                                "--extra-ms",
                                "150"),
                        "forfeit"))
                .allMatch(cause -> cause.contains("150 ms of extra time (--extra-ms)"));
    }

    @Test
    void aBotThatKeepsHangingIsStoppedAndItsGamesAreReported() {
        Run run = Run.of(
                "match",
                "--bot",
                "read moves; echo 4; read a; read b",
                "--against",
                "easy",
                "--move-ms",
                "1",
                "--extra-ms",
                "1");
        assertThat(run.err()).singleElement().asString().contains("It hangs");
        assertThat(run.out()).anyMatch(line -> line.endsWith("2 of 2 games."));
    }

    @Test
    void repeatsCountInTheTotalsButOnceInTheRange() {
        JsonObject many = match("--bot", LEFTMOST, "--bot", LEFTMOST, "--games", "10");
        assertThat(many.getInt("wins", 0) + many.getInt("losses", 0)).isEqualTo(10);
        assertThat(many.get("ratingDifference"))
                .isEqualTo(match("--bot", LEFTMOST, "--bot", LEFTMOST, "--games", "2")
                        .get("ratingDifference"));
        assertThat(Run.of("match", "--bot", LEFTMOST, "--bot", LEFTMOST, "--games", "4")
                        .out())
                .contains("2 of the 4 games repeat another, and count once in the range. --openings varies the games.");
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

    static JsonObject match(String... options) {
        Run run = Run.of(
                Stream.concat(Stream.of("match", "--json"), Stream.of(options)).toArray(String[]::new));
        return Json.parse(run.out().get(0)).asObject();
    }

    static List<String> games(JsonObject report, String field) {
        return report.get("games").asArray().values().stream()
                .map(game -> game.asObject().getString(field, ""))
                .toList();
    }
}
