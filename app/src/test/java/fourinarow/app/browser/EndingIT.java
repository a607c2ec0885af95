package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The winning lines, the results and the scoreboards. */
class EndingIT extends BrowserTest {
    @Test
    void aLongLineIsOneWinWithEveryDiscRinged() {
        GamePage tab = continued("two-players", "11224455").drop("3").awaitResults("Red wins");

        assertThat(tab.cells("[data-mark=winner]")).containsExactlyInAnyOrder("a1", "b1", "c1", "d1", "e1");

        assertThat(tab.cells(".disc:not([data-winning])")).containsExactlyInAnyOrder("a2", "b2", "d2", "e2");
        assertThat(tab.board().locator(".line")).hasCount(1);
        assertThat(tab.part("ending")).hasText("A line of 5, after 9 moves");
        assertThat(tab.part("wins")).hasText("1");
    }

    @Test
    void bothLinesOfADoubleWinAreDrawnAndNoMoreDiscsAreTaken() {
        GamePage tab = continued("two-players", "3364612121722").drop("1");
        tab.keys("5");

        tab.awaitResults("Yellow wins").awaitMoves("33646121217221");
        assertThat(tab.board().locator(".line")).hasCount(2);
        assertThat(tab.cells("[data-mark=winner]")).hasSize(7);
    }

    @Test
    void aFullBoardIsADraw() {
        GamePage tab = continued("two-players", Saves.DRAW.substring(0, 41)).drop("6");

        tab.awaitStatus("It’s a draw. No line, after 42 moves.").awaitResults("It’s a draw");
        assertThat(tab.part("draws")).hasText("1");
    }

    @Test
    void theResultsShowThatLevelsStatisticsAndPlayAgainStartsTheSameKindOfGame() {
        GamePage tab = blank(desktop())
                .seed(Saves.result("a", 1, "hard", "1212121", "red-wins"))
                .seed(Saves.result("b", 2, "hard", "1212121", "red-wins"))
                .seed(Saves.result("c", 3, "hard", Saves.DRAW, "draw"))
                .seed(Saves.result("d", 4, "easy", "1212121", "red-wins"))
                .seed(Saves.match("saved", "hard", "yellow", "1272725"))
                .visit(url());

        tab.press("Continue").drop("2").awaitResults("You beat");
        assertThat(tab.page().locator("dd:visible")).hasText(new String[] {"3", "0", "1", "75%", "1", "2"});

        tab.press("Play again").awaitDiscs(1);
        assertThat(tab.part("yellow")).containsText("You");
        assertThat(tab.part("red")).containsText("Bear Hard");
    }

    @Test
    void aScoreboardIsResetOnlyAfterAConfirmationAndItsGamesAreKept() {
        GamePage tab = blank(desktop())
                .seed(Saves.result("a", 1, "easy", "1212121", "red-wins"))
                .seed(Saves.result("b", 2, "hard", "1212121", "red-wins"))
                .visit(url() + "?history");

        tab.press("Reset").press("Cancel");
        assertThat(tab.part("wins")).hasText(new String[] {"1", "0", "1", "0"});

        tab.press("Reset").part("scoreboards").selectOption("Against Bunny (Easy)");
        tab.part("confirm").click();
        assertThat(tab.part("wins")).hasText(new String[] {"0", "0", "1", "0"});
        assertThat(tab.saved()).containsKey("four.result.a");
    }

    @Test
    void anAbandonedGameDoesNotCount() {
        GamePage tab = continued("easy", Saves.YELLOW_THREATENS)
                .press("New game")
                .start("Easy")
                .press("Start new game");

        tab.awaitMoves("");
        assertThat(tab.saved().keySet()).noneMatch(key -> key.startsWith("four.result."));
    }
}
