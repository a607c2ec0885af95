package fourinarow.app.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterruptIT {
    @Test
    void theFinishedGamesOfAMatchThatIsStoppedAreSavedAndReported(@TempDir Path folder) throws Exception {
        Path saved = Files.writeString(folder.resolve("games.txt"), "old\n");
        // At the start of its second game as red, it says so and waits.
        String bot = MatchTest.LEFTMOST.replace(
                "read moves; do",
                "read moves; do [ \"$moves\" ] || { [ $seen ] && echo third >&2 && read never; seen=1; };");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process four = new ProcessBuilder(
                        java,
                        "-jar",
                        Jar.PATH.toString(),
                        "match",
                        "--bot",
                        bot,
                        "--against",
                        "easy",
                        "--save",
                        saved.toString())
                .start();
        assertThat(four.errorReader(UTF_8).readLine()).isEqualTo("third");
        assertThat(saved).hasContent("old");

        // Java takes this signal as it takes Ctrl-C, which a job in the background may have been told to ignore.
        four.toHandle().destroy();

        assertThat(four.errorReader(UTF_8).lines()).containsExactly("Stopped after 2 of 100 games.");
        assertThat(four.inputReader(UTF_8).lines()).anyMatch(line -> line.startsWith("In all"));
        assertThat(Files.readAllLines(saved)).hasSize(2).allMatch(game -> game.matches("[1-7]{7,}"));
    }
}
