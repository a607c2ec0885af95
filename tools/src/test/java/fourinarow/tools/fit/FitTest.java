package fourinarow.tools.fit;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.tools.DevRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitTest {
    private static final Path COMMITTED = Path.of("../engine/src/main/java/fourinarow/engine/search/MoveWeights.java");

    @Test
    void aSmallFitLearnsAndWritesAFileOfTheCommittedShape(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("MoveWeights.java");
        List<Double> regrets = DevRun.of("fit", "--examples", "1500", "--epochs", "6", file.toString()).out().stream()
                .map(line -> Double.valueOf(line.substring(line.lastIndexOf(' '))))
                .toList();
        assertThat(regrets.get(5)).isLessThan(0.8 * regrets.get(0));
        assertThat(withoutWeights(file)).isEqualTo(withoutWeights(COMMITTED));
    }

    private static String withoutWeights(Path source) throws IOException {
        return Files.readString(source).replaceAll("[#-\\[]{64}", "weights");
    }
}
