package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PuzzleRunIT extends BrowserTest {
    @Test
    void aRunSurvivesAReloadEndsAtTheThirdSlipAndShowsWhatWasMissed() {
        GamePage tab = blank(phone().setPermissions(List.of("clipboard-read", "clipboard-write")))
                .visit(url() + "?puzzles")
                .press("Puzzle run");
        tab.drop(tab.bestColumn()).awaitStatus("1 solved");
        String missed = inHand(tab);
        tab.slip().reload();
        assertThat(tab.named(AriaRole.IMG, "1 of 3 slips")).isVisible();

        tab.page().goBack();
        assertThat(tab.part("best")).containsText("Your run is waiting, with 1 solved.");
        inHand(tab.press("Puzzle run").slip());
        tab.slip().awaitStatus("The run is over. 1 solved. Your best so far!");

        assertThat(tab.part("missed").locator("li")).hasCount(3);
        assertThat(tab.press("Share").notices()).containsText("Copied");
        assertThat((String) tab.page().evaluate("navigator.clipboard.readText()"))
                .contains("1 solved. 🟡❌❌❌")
                .endsWith("?puzzles");
        tab.part("missed").locator("a").first().click();
        assertThat(tab.awaitMoves(missed).button("Hint")).isVisible();
    }

    @Test
    void theClockEndsATimedRun() {
        GamePage tab = blank(phone()).visit(url() + "?puzzles");
        tab.part("timed").check();
        assertThat(tab.press("Puzzle run").part("clock")).hasText(Pattern.compile("3:00|2:\\d\\d"));

        tab.page().evaluate("() => { const now = Date.now; Date.now = () => now() + 180_000; }");
        tab.awaitStatus("Time is up. 0 solved.");
        assertThat(tab.press("New run").part("clock")).isVisible();
    }

    private static String inHand(GamePage tab) {
        assertThat(tab.page().locator("[data-stage=choosing]")).isVisible();
        return tab.moves();
    }
}
