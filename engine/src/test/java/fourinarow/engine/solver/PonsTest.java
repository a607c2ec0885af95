package fourinarow.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(
        named = "pons",
        matches = ".+",
        disabledReason = "Pascal Pons's test sets are not in this repository: name their folder with -Dpons=DIR")
class PonsTest {
    @ParameterizedTest
    @ValueSource(strings = {"end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium", "begin-hard"})
    void everyScoreIsThePublishedOne(String set) throws IOException {
        Solver solver = new Solver(64, BundledBook.load());
        assertThat(Files.readAllLines(Path.of(System.getProperty("pons"), set + ".txt")))
                .hasSize(1000)
                .allSatisfy(line -> {
                    Game game = Game.of(line.substring(0, line.indexOf(' ')));
                    assertThat(game + " " + solver.solve(game.position()).value())
                            .isEqualTo(line.strip());
                });
    }
}
