package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jar with little memory, with nowhere to write, and as a library. */
class LimitsIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|776655~|776655", "id,moves~|7,776655~|7,776655", "[|\"776655\",|\"776655\"]"})
    void manyGamesStreamThroughASmallHeap(String start, String game, String end) throws Exception {
        assertThat(answersInASmallHeap((start + game.repeat(50_000) + end).replace('~', '\n')))
                .isEqualTo(50_001);
    }

    @Test
    void anObjectLargerThanTheHeapStreamsItsListOfGames() throws Exception {
        String game = "{\"moves\": [7,7,6,6,5,5], \"note\": \"" + "x".repeat(15_000) + "\"},";

        assertThat(answersInASmallHeap("{\"games\": [" + game.repeat(2000) + "\"776655\"]}"))
                .isEqualTo(2001);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "name,moves~\"Ann,44~|Bob,4455~|''",
                "name,moves~Ann,|444444444|''",
                "~{\"moves\": [|[4],[4],|[4]]}"
            })
    void aRowOrValueThatWouldFillTheMemoryIsRefusedWithItsLine(String start, String part, String end) throws Exception {
        Path file =
                Files.writeString(folder.resolve("games"), (start + part.repeat(3_000_000) + end).replace('~', '\n'));
        assertThat(Jar.runIn(64, "move", "--level", "easy", "--file", file.toString())
                        .err()
                        .lines())
                .singleElement()
                .asString()
                .contains("Line 2 starts", "more than 1 MB");
    }

    @Test
    void aReviewFitsInSixtyFourMegabytesAndTooLittleMemoryGetsOneLine() throws Exception {
        assertThat(Jar.runIn(64, "review", "4455661").status()).isZero();

        Path file =
                Files.writeString(folder.resolve("games.json"), "{\"moves\": [" + "[{}],".repeat(200_000) + "[4]]}");
        Jar.Result result = Jar.runIn(16, "move", "--level", "easy", "--file", file.toString());
        assertThat(result.err().lines()).singleElement().asString().contains("too little memory");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAFailure() throws Exception {
        Process four = new ProcessBuilder(tool("java"), "-jar", Jar.PATH.toString(), "solve", "4455")
                .redirectOutput(new File("/dev/full"))
                .start();
        assertThat(four.errorReader(UTF_8).readLine()).contains("standard output");
        assertThat(four.waitFor()).isOne();
    }

    @Test
    void aModularProjectNeedsNothingButTheLibrary() throws Exception {
        String library = Path.of("..", "engine", "target", "engine-1.0.0.jar").toString();
        Path module =
                Files.writeString(folder.resolve("module-info.java"), "module user { requires fourinarow.engine; }");
        Path main = Files.writeString(folder.resolve("Main.java"), """
                package user;
                public class Main {
                    public static void main(String[] args) {
                        var position = fourinarow.engine.game.Game.of("4455").position();
                        System.out.print(new fourinarow.engine.solver.Solver(1).solve(position).value());
                    }
                }""");
        String classes = folder.resolve("classes").toString();
        assertThat(output(tool("javac"), "-p", library, "-d", classes, module.toString(), main.toString()))
                .doesNotContain("error");
        assertThat(output(tool("java"), "-p", library + File.pathSeparator + classes, "-m", "user/user.Main"))
                .isEqualTo("18");
    }

    private long answersInASmallHeap(String games) throws Exception {
        Path file = Files.writeString(folder.resolve("games"), games);
        Jar.Result result = Jar.runIn(24, "move", "--level", "easy", "--file", file.toString());
        assertThat(result.err()).isEmpty();
        return result.out().lines().count();
    }

    private static String output(String... command) throws IOException {
        return new String(
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
