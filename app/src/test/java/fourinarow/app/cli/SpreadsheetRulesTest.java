package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What spreadsheets do to the files of other games than the classic one. */
class SpreadsheetRulesTest {
    @Test
    void movesThatWerePrintedAsAFloatHaveNoColumnZero() {
        assertThat(solve("name,moves\nAnn,4455.0\n")).isEqualTo(new Run(0, List.of("4455 25"), List.of()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Total,8910 | row of totals",
                "Bob, | has no moves",
                "Bob,445362233116445000 | rounded",
                "Bob,4.488E+03 | rounded"
            })
    void aRowWithNoGameIsRefusedAlone(String row, String cause) {
        Run run = solve("name,moves\nAnn,4455\n" + row + "\n");

        assertThat(run.out()).containsExactly("4455 25");
        assertThat(run.err()).singleElement().asString().contains("Line 3", cause);
    }

    @Test
    void anObjectWithNoGameIsNotTheEmptyBoard() {
        Run run = solve("[{\"moves\":\"4455\"},{\"name\":\"Bob\"}]");

        assertThat(run.out()).containsExactly("4455 25");
        assertThat(run.err()).singleElement().asString().contains("has no game");
    }

    private static Run solve(String file) {
        return Run.reading(file, "solve", "--rules=8x7", "--file=-");
    }
}
