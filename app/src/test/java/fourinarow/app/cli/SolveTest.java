package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.terminal.InOrder;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveTest {
    private static final String DRAW = "552215242245113737724313473314165745766666";

    @ParameterizedTest
    @CsvSource({
        "--no-book, 4455, 18",
        "-w, 4455, 1",
        "-w, 44553, -1",
        "-a, 226744515337, -1 0 -1 7 6 -2 0",
        "-wa, 226744515337, -1 0 -1 1 1 -1 0",
        "-wa, 445566, 1 1 1 1 1 1 1",
        "-a, 55221524224511373772431347331416574576666, -1000 -1000 -1000 -1000 -1000 0 -1000",
        "-wa, 55221524224511373772431347331416574576666, -1000 -1000 -1000 -1000 -1000 0 -1000"
    })
    void speaksTheLineProtocol(String option, String moves, String answer) {
        assertThat(Run.reading(moves + "\n", "solve", option))
                .isEqualTo(new Run(0, List.of(moves + " " + answer), List.of()));
    }

    @Test
    void jsonSaysWhoWinsAndHowSoon() {
        assertThat(Run.of("solve", "--json", "44553").out()).containsExactly("""
            {"moves":"44553","toMove":"yellow","score":-18,"winner":"red","winsIn":1}""");
        assertThat(Run.of("solve", "--json", "-w", "4455").out()).containsExactly("""
            {"moves":"4455","toMove":"red","score":1,"winner":"red"}""");
        assertThat(Run.of("solve", "--json", "-a", DRAW.substring(0, 41)).out().get(0))
                .endsWith("""
            "score":0,"winner":null,"winsIn":null,"columns":[null,null,null,null,null,0,null]}""");
    }

    @Test
    void aBadLineIsNamedAndTheOthersAreAnswered() {
        Run run = Run.reading("4455\n4444444\n1212121\n445566\n", "solve", "--threads", "2");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsExactly("4455 18", "445566 18");
        assertThat(run.err())
                .satisfiesExactly(
                        full -> assertThat(full).startsWith("Line 2:").contains("7"),
                        over -> assertThat(over).startsWith("Line 3:").contains("ends the game"));
    }

    @Test
    void threadsChangeNeitherTheAnswersNorTheirOrder() {
        String input = String.join(
                "\n",
                IntStream.range(0, 1200)
                        .mapToObj(i -> DRAW.substring(0, 14 + i % 28))
                        .toList());
        assertThat(Run.reading(input, "solve", "--threads", "3", "--table-mb", "1")
                        .out())
                .hasSize(1200)
                .isEqualTo(Run.reading(input, "solve").out());
    }

    @Test
    @Timeout(20)
    void aResultIsHandedOverWithoutWaitingForMoreInput() {
        CompletableFuture<String> heard = new CompletableFuture<>();
        try (InOrder<String> results = new InOrder<>(2, heard::complete)) {
            results.submit(() -> "first");
            assertThat(heard.join()).isEqualTo("first");
        }
    }

    @ParameterizedTest
    @CsvSource({"--threads, 0", "--threads, 1000", "--table-mb, 0", "--table-mb, 9000"})
    void anOptionOutOfRangeIsWrongUsage(String option, String value) {
        Run run = Run.of("solve", option, value, "4455");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err().get(0)).contains(option, "not " + value);
    }
}
