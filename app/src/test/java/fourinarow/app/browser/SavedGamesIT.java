package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

/** No game goes, or goes out of reach, unless the player says so. */
class SavedGamesIT extends BrowserTest {
    @Test
    void playAsksBeforeItGivesUpTheSavedGame() {
        GamePage tab =
                blank(desktop()).seed(Saves.match("hard", "44")).visit(url()).press("Play");
        assertThat(tab.part("detail")).containsText("Hard · 2 moves");
        assertThat(tab.press("Keep it").saved()).containsKey("four.match.saved");
        assertThat(tab.press("Play").press("Start new game").awaitMoves("").saved())
                .doesNotContainKey("four.match.saved");
    }

    @Test
    void eachModeKeepsItsGameAndContinueFollowsTheChoice() {
        GamePage tab = blank(desktop()).seed(Saves.match("hard", "44")).visit(url());
        tab.start("2 Players").drop("1").press("New game").awaitMoves("1");
        tab.radio("vs Computer").check();
        tab.press("Continue").restsAt("44");
    }

    @Test
    void aPracticeGameSaysWhatItIsAndLeavesTheRealGameToContinue() {
        GamePage tab = blank(phone()).seed(Saves.match("hard", "44")).visit(url() + "?from=1234");
        assertThat(tab.press("Play").drop("7").page().locator("#tag")).containsText("Practice");
        tab.press("New game").press("Continue").restsAt("44");
    }

    @Test
    void historyDeletesOneGameOrAllButTheNewest() {
        GamePage tab = open().storeResults(1003, "easy").visit(url() + "?history");
        tab.button("Delete this game").first().click();
        assertThat(results(tab.press("Cancel"))).isEqualTo(1003);
        tab.button("Delete this game").first().click();
        assertThat(results(tab.press("Delete"))).isEqualTo(1002);

        assertThat(tab.press("Delete all but the newest 1,000").part("question"))
                .hasText("Delete 2 games?");
        assertThat(results(tab.press("Delete"))).isEqualTo(1000);
        assertThat(tab.part("draws").first()).hasText("1,000");
    }

    @Test
    void backFindsHistoryAsLongAndAsFarDownAsItWas() {
        GamePage tab =
                open(phone()).storeResults(50, "easy").visit(url() + "?history").press("Show more");
        Locator game = tab.part("games").locator("a").nth(30);
        game.click();
        assertThat(tab.part("moments")).isVisible();
        tab.page().goBack();
        assertThat(game).isInViewport();
    }

    private static long results(GamePage tab) {
        return tab.saved().keySet().stream()
                .filter(key -> key.startsWith("four.result."))
                .count();
    }
}
