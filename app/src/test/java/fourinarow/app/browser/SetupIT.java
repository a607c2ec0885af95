package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Starting a game, pausing it and coming back to it. */
class SetupIT extends BrowserTest {
    @Test
    void aFirstVisitOffersEveryChoiceBesideAnEmptyBoard() {
        GamePage tab = open().awaitMoves("");

        assertThat(tab.page()).hasTitle("Four in a Row");
        for (String choice : List.of("2 Players", "Easy", "Medium", "Hard", "Crazy", "Go second")) {
            assertThat(tab.radio(choice)).isVisible();
        }
        assertThat(tab.radio("vs Computer")).isChecked();
        assertThat(tab.radio("Go first")).isChecked();
        assertThat(tab.radio("Easy")).isChecked();
        assertThat(tab.part("opponent").first()).hasText("Bunny (Easy)");
        assertThat(tab.button("Play")).hasAttribute("data-primary", "");
        assertThat(tab.button("Continue")).isHidden();
        assertThat(tab.status()).hasCount(1);
    }

    @Test
    void goingSecondTheComputerOpensAndItsDiscCannotBeUndone() {
        GamePage tab = open().start("Easy", "Go second").awaitDiscs(1).awaitStatus("Your turn");
        String opening = tab.moves();

        assertThat(tab.part("yellow")).containsText("You");
        assertThat(tab.button("Undo")).isDisabled();

        tab.drop("4").awaitDiscs(3).press("Undo").restsAt(opening);
        assertThat(tab.button("Undo")).isDisabled();
    }

    @Test
    void aSavedGameIsShownButNothingMovesUntilContinue() {
        GamePage tab = blank(desktop()).seed(Saves.match("hard", "445")).visit(url());

        assertThat(tab.button("Continue")).hasAttribute("data-primary", "");
        assertThat(tab.button("Play")).not().hasAttribute("data-primary", "");
        tab.restsAt("445").press("Continue").restsAtDiscs(4);
    }

    @Test
    void anyOfTheTwelveIsChosenOnOneScaleAndKept() {
        GamePage tab = open();
        tab.radio("Medium").check();
        assertThat(tab.press("Weaker opponent").part("opponent")).hasText("Cat");
        assertThat(tab.radio("Medium")).not().isChecked();

        tab.page().getByRole(AriaRole.SLIDER).press("End");
        assertThat(tab.radio("Crazy")).isChecked();
        assertThat(tab.button("Stronger opponent")).isDisabled();
        assertThat(tab.keys("ArrowLeft").reload().press("Play").part("yellow")).containsText("Owl");
    }

    @Test
    void aTapOnTheEmptyBoardStartsAGameWithThatDiscAndATapOnASavedGameContinuesIt() {
        GamePage tab = open(phone());
        tab.radio("2 Players").check();
        tab.column(3).tap();
        assertThat(tab.restsAt("3").button("Undo")).isEnabled();

        tab.reload().column(7).tap();
        assertThat(tab.button("Undo")).isVisible();
        assertThat(tab.restsAt("3").board()).not().hasAttribute("data-aiming", "");
    }

    @Test
    void withGoSecondATapLetsTheComputerOpenAndOnlineItDoesNothing() {
        GamePage tab = open(phone());
        tab.radio("Online").check();
        tab.awaitScreen().column(3).dispatchEvent("click");
        assertThat(tab.restsAt("").button("Play")).isVisible();

        tab.radio("vs Computer").check();
        tab.radio("Go second").check();
        tab.column(3).tap();
        tab.awaitStatus("Bunny played").restsAtDiscs(1);
    }

    @Test
    void theMenusMainButtonIsNeverCloseAndAWideScreenShowsNoLinkTwice() {
        GamePage tab = open().press("Menu");
        assertThat(tab.page().locator("dialog [data-primary]:visible")).hasText("New game");
        assertThat(tab.page().locator("nav a:visible"))
                .hasText(
                        new String[] {"Game", "Ladder", "Learn", "Puzzles", "Progress", "Analyse", "Help", "Settings"});
    }

    @Test
    void aGameIsKeptUntilPlayIsPressed() {
        GamePage tab = open().start("2 Players").drop("44").press("New game");
        tab.radio("vs Computer").check();
        tab.reload().press("Continue").awaitMoves("44").awaitStatus("Red’s turn");

        tab.press("New game").start("2 Players").press("Start new game").awaitMoves("");
        tab.reload().awaitMoves("");
    }

    @Test
    void newGameOpensThePanelWithTheLastChoices() {
        GamePage tab = open().start("Hard", "Go second").press("New game");

        assertThat(tab.radio("Hard")).isChecked();
        assertThat(tab.radio("Go second")).isChecked();
        assertThat(tab.reload().radio("Hard")).isChecked();
    }

    @Test
    void theScoreLineCountsDiscsAndShowsWhoseTurnItIs() {
        GamePage tab = open().start("2 Players").drop("445");

        assertThat(tab.part("red")).containsText("2 discs");
        assertThat(tab.part("yellow")).containsText("1 disc");
        assertThat(tab.part("red")).hasAttribute("aria-current", "false");
        assertThat(tab.part("yellow")).hasAttribute("aria-current", "true");
        assertThat(tab.part("headline")).hasText("Yellow’s turn");
    }

    @Test
    void theMenuLeadsToOtherScreensAndBackToTheSameGame() {
        GamePage tab = continued("two-players", "4453").goTo("Help");
        assertThat(tab.page()).hasTitle("Help · Four in a Row");

        tab.page().goBack();
        tab.awaitMoves("4453").drop("1").press("Menu");

        assertThat(tab.button("Resume")).isFocused();
        tab.page().getByRole(AriaRole.DIALOG).getByText("New game").click();
        assertThat(tab.button("Continue")).isVisible();
    }

    @Test
    void helpCoversTheGameAndDrawsABoardForEachTip() {
        GamePage tab = blank(phone()).visit(url() + "?help");
        Locator help = tab.page().getByRole(AriaRole.MAIN);

        for (String topic : List.of("The rules", "Controls", "The marks", "The four levels", "Questions")) {
            assertThat(tab.named(AriaRole.HEADING, topic)).isVisible();
        }
        for (String tip : List.of(
                "centre", "open threes", "two threats", "above a threat", "wait", "rows", "diagonals", "end game")) {
            Locator section = help.locator("section:has(h3:has-text('" + tip + "'))");
            assertThat(section.getByRole(AriaRole.IMG).locator(".disc").first()).isVisible();
        }
    }
}
