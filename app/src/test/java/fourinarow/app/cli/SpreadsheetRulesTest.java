package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What spreadsheets do to the files of other games than the classic one. */
class SpreadsheetRulesTest {
    @Test
    void movesThatWerePrintedAsAFloatHaveNoColumnZero() {
        assertThat(solve("name,moves\nAnn,4455.0\n")).isEqualTo(new Run(0, List.of("4455 25"), List.of()));
    }

    private static Run solve(String file) {
        return Run.reading(file, "solve", "--rules=8x7", "--file=-");
    }
}
