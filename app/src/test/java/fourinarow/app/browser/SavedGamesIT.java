package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No game goes, or goes out of reach, unless the player says so. */
class SavedGamesIT extends BrowserTest {
    @Test
    void playAsksBeforeItGivesUpTheSavedGame() {
        GamePage tab =
                blank(desktop()).seed(Saves.match("hard", "44")).visit(url()).press("Play");
        assertThat(tab.part("detail")).containsText("Bear (Hard) · 2 moves");
        assertThat(tab.press("Keep it").saved()).containsKey("four.match.saved");
        assertThat(tab.press("Play").press("Start new game").awaitMoves("").saved())
                .doesNotContainKey("four.match.saved");
    }

    @Test
    void continueOpensTheGameLastPlayedWhateverModeIsChosenAndTheListOpensAnyOther() {
        GamePage tab = blank(desktop()).seed(Saves.match("hard", "44")).visit(url());
        tab.start("2 Players").drop("1").press("New game").radio("vs Computer").check();

        tab.reload().press("Continue").awaitMoves("1").press("New game");
        tab.press("Bear (Hard) 2 moves").restsAt("44");
    }

    @ParameterizedTest
    @CsvSource({"320, 568", "568, 320"})
    void theSmallestScreensHaveTheListToo(int width, int height) {
        GamePage tab = blank(phone().setViewportSize(width, height))
                .seed(Saves.match("hard", "44"))
                .visit(url());
        tab.start("2 Players").press("New game").press("Bear (Hard) 2 moves").restsAt("44");
    }

    @Test
    void backFromAGameLeadsToTheSetUpPanelAndNewGamesPileUpNoSteps() {
        GamePage tab = open().start("2 Players").drop("4");
        Object steps = tab.page().evaluate("history.length");
        tab.press("New game")
                .press("Continue")
                .press("New game")
                .press("Continue")
                .reload()
                .press("Continue");
        assertThat(tab.page().evaluate("history.length")).isEqualTo(steps);

        tab.page().goBack();
        assertThat(tab.part("saved")).hasText("2 Players · 1 move");
        tab.page().goForward();
        tab.drop("5").awaitMoves("45");
    }

    @Test
    void aDeletedGameShowsNoResultsInAnyTab() {
        GamePage tab = continued("hard", Saves.RED_TO_WIN).drop("1").awaitResults("You beat");
        GamePage other = tab.secondTab().awaitResults("You beat");

        tab.goTo("Progress").press("Delete this game").press("Delete").goTo("Game");

        assertThat(tab.button("Play")).isVisible();
        assertThat(other.button("Play")).isVisible();
    }

    @Test
    void aBrowserThatMayClearTheSavesIsOwnedUpToOnceAndOneThatWillKeepThemNever() {
        GamePage kept = blank(phone());
        kept.page().addInitScript("navigator.storage.persisted = async () => true");
        kept.visit(url()).storeResults(3, "easy").reload().probe().awaitRest();
        assertThat(kept.notices()).hasCount(0);

        GamePage tab = continued(phone(), "two-players", Saves.RED_TO_WIN)
                .storeResults(2, "easy")
                .reload();
        assertThat(tab.press("Continue").drop("1").notices()).containsText("This browser may clear your games");
        assertThat(tab.button("Install")).isVisible();
        assertThat(tab.page().waitForDownload(() -> tab.press("Back up")).suggestedFilename())
                .endsWith(".json");
        tab.reload().probe().awaitRest();
        assertThat(tab.notices()).hasCount(0);
    }

    @Test
    void resultsWithAnOfferLeaveTheAdviceToBackUpForTheNextScreen() {
        GamePage tab = continued(phone(), "hard", Saves.RED_TO_WIN)
                .storeResults(2, "easy")
                .reload();
        assertThat(tab.press("Continue").drop("1").part("suggestion")).isVisible();
        tab.probe().awaitRest();
        assertThat(tab.notices()).hasCount(0);
        assertThat(tab.press("New game").notices()).containsText("This browser may clear your games");
    }

    @Test
    void aPracticeGameSaysWhatItIsAndLeavesTheRealGameAndTheUsualChoicesAlone() {
        GamePage tab = blank(phone()).seed(Saves.match("hard", "44")).visit(url() + "?from=1234");
        assertThat(tab.start("Crazy", "Go first").drop("7").page().locator("#tag"))
                .containsText("Practice");
        assertThat(tab.press("New game").radio("Easy")).isChecked();
        tab.press("Bear (Hard) 2 moves").restsAt("44");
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
