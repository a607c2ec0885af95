package fourinarow.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays what the released jar answered. In the file, {@code $} starts a command, whose arguments are parted by
 * {@code |}; {@code <} is standard input, {@code >} standard output, {@code !} standard error and {@code =} the status.
 */
class RecordedCommandsTest {
    static Stream<Named<List<String>>> recordings() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/released/commands.txt"))
                        .split("\n\n"))
                .map(recording -> recording.lines().toList())
                .map(lines -> Named.of(lines.get(0), lines));
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void aCommandAnswersAsItDid(List<String> recording) {
        String input = marked(recording, '<').stream().map(line -> line + "\n").collect(Collectors.joining());

        Run run = Run.reading(input, marked(recording, '$').get(0).split("\\|", -1));

        if (recording.get(0).startsWith("$review")) {
            assertThat(verdicts(run.out())).isEqualTo(verdicts(marked(recording, '>')));
        } else {
            assertThat(run.out()).isEqualTo(marked(recording, '>'));
        }
        assertThat(run.status()).hasToString(marked(recording, '=').get(0));
        // Wrong usage prints the help, which grows with each new option.
        if (run.status() != 2) {
            // A note says what the release assumed in silence.
            assertThat(run.err().stream()
                            .filter(line -> !line.startsWith("Note: "))
                            .toList())
                    .isEqualTo(marked(recording, '!'));
        }
    }

    /** All of a review that a program may rely on: the coach's reasons and wording may improve, and fields may be added. */
    private static List<String> verdicts(List<String> review) {
        return review.stream()
                .filter(line -> line.matches("(\\[|Turning point|No turning point|  Accuracy| +\\d+  (Red|Yellow)).*"))
                .map(line -> line.replaceAll(
                        "\"reason\":(null|\\{.*?}),\"comment\":\"[^\"]*\"(,\"kind\".*?}(?=}))?}", "reason, comment}"))
                .toList();
    }

    private static List<String> marked(List<String> recording, char mark) {
        return recording.stream()
                .filter(line -> line.charAt(0) == mark)
                .map(line -> line.substring(1))
                .toList();
    }
}
