package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code four solve} in other games than the classic one. */
class SolveRulesTest {
    /** Neither side can force a line, and the pops never run out. */
    private static final String ENDLESS = "4x4-pop.";

    @ParameterizedTest
    @CsvSource({
        "8x7, --threads=2, 4455, 25",
        "8x7, -w, 44553, -1",
        "6x4, --seconds=0, '', -1",
        "4x4, -a, 1111, -1000 0 0 0",
        "5x4-3, -wa, 33, 1 1 1 1 1",
        "7x6-pop, --no-book, 4455, 2",
        "classic, --seconds=1, 4455, 18"
    })
    void speaksTheLineProtocol(String rules, String option, String moves, String answer) {
        assertThat(Run.reading(moves + "\n", "solve", "--rules", rules, option))
                .isEqualTo(new Run(0, List.of(moves + " " + answer), List.of()));
    }

    @Test
    void aLinkIsAnsweredAsItsOwnGameOrNotAtAll() {
        String link = "https://example.org/?game=8x7.4455";
        assertThat(Run.of("solve", link).out()).containsExactly("4455 25");
        assertThat(Run.of("solve", "4455", link))
                .isEqualTo(new Run(
                        1,
                        List.of("4455 18"),
                        List.of("Argument 2: That is a game of 8x7, not of 7x6. Give --rules 8x7 for it.")));
        assertThat(Run.of("solve", "--rules", "9x7", link).out()).isEmpty();
        assertThat(Run.of("solve", "--rules", "8x7", "?pos=4455").out()).isEmpty();
    }

    @Test
    void itsOwnJsonIsReadBackAsThatGameOnly() {
        String json = Run.of("solve", "--json", "8x7.4455").out().get(0);
        assertThat(json).isEqualTo("""
            {"rules":"8x7","moves":"4455","toMove":"red","score":25,"winner":"red","winsIn":2,"proved":true}""");
        assertThat(Run.reading(json, "solve", "--rules", "8x7", "--file", "-").out())
                .containsExactly("4455 25");
        assertThat(Run.reading(json, "solve", "--file", "-").out()).isEmpty();
    }

    @Test
    void aFileMayHoldMovesAndBoardsOrCountFromZeroOrBeATable() {
        assertThat(file("# two\r\n1 5\r\n\r\n.....\r\n.....\r\n..o..\r\n..x..\r\n12345\r\n44235 7\r\n")
                        .out())
                .containsExactly("1 5", "33 8", "44235 7");
        Run fromZero = file("0\n22\n");
        assertThat(fromZero.out()).containsExactly("1 5", "33 8");
        assertThat(fromZero.err()).singleElement().asString().contains("counted from 0");
        assertThat(file("id,moves\n1,33\n2,44235\n").out()).containsExactly("33 8", "44235 7");
    }

    @Test
    void whatIsNotProvedIsNoScore() {
        Run run = Run.of("solve", "--seconds", "1", "--rules", "9x9", "5");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).containsExactly("5 ?");
        assertThat(run.err())
                .singleElement()
                .asString()
                .startsWith("Argument 1: Not proved. All that is known: yellow cannot be beaten in fewer than ");
    }

    @Test
    void anEndlessGameIsGivenUpEvenWithoutALimit() {
        Run run = Run.of("solve", "--seconds", "0", "--json", ENDLESS);
        assertThat(run.out()).singleElement().asString().contains("\"score\":null", "\"proved\":false");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10x7 | 44 | 2 | a board has 4 to 9 columns",
                "5x4-6 | 44 | 2 | its line does not fit its board",
                "8x7 | 449 | 1 | The columns of 8x7 are the digits 1 to 8.",
                "8x7 | 44p4 | 1 | only Pop Out allows",
                "7x6-pop | 4p4 | 1 | Move 2 pops column 4, where that side has no disc at the bottom.",
                "7x6-pop | 4= | 1 | Move 2 takes the draw, but the board is not full.",
                "7x6-pop | 12p1p212p1p2 | 1 | Move 8 ends the game",
                "8x7 | ...xo... | 1 | it is not 7 rows of 8 cells"
            })
    void aRefusalNamesItsCause(String rules, String position, int status, String cause) {
        Run run = Run.of("solve", "--rules", rules, position);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().get(0)).contains(cause);
    }

    private static Run file(String text) {
        return Run.reading(text, "solve", "--rules", "5x4-3", "--file", "-");
    }
}
