package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UndoIT extends BrowserTest {
    @Test
    void withTwoPlayersItTakesOneDiscAtATimeBackToTheStart() {
        GamePage tab = continued("two-players", "445");

        tab.press("Undo").press("Undo").awaitMoves("4").awaitStatus("Took back 1 disc. Yellow’s turn.");
        tab.press("Undo").awaitMoves("");

        assertThat(tab.button("Undo")).isDisabled();
        assertThat(tab.cells(".disc")).isEmpty();
    }

    @Test
    void againstTheComputerItTakesTheReplyTooAndCannotRollTheDiceAgain() {
        GamePage tab = continued("easy", "44");
        String answered = tab.drop("3").awaitDiscs(4).moves();

        tab.press("Undo").awaitMoves("44").awaitStatus("Took back 2 discs. Your turn.");

        tab.drop("3").awaitMoves(answered);
    }

    @Test
    void itWorksAfterTheEndWhichStillCountsOnce() {
        GamePage tab = continued("medium", Saves.RED_TO_WIN).drop("1").awaitResults("You beat");

        tab.press("Undo").awaitMoves(Saves.RED_TO_WIN);
        assertThat(tab.cells(".mark, .line")).isEmpty();
        tab.drop("1").awaitResults("You beat");

        assertThat(tab.part("footnote")).containsText("first ending");
        assertThat(tab.reload().part("wins")).hasText("1");
    }

    @Test
    void aWinAfterUndoCountsButLeavesTheStreakAndSaysSo() {
        GamePage tab = continued("medium", Saves.RED_TO_WIN + "77").press("Undo");

        tab.drop("1").awaitResults("You beat");

        assertThat(tab.part("wins")).hasText("1");
        assertThat(tab.part("streak")).hasText("0");
        assertThat(tab.part("footnote")).containsText("streak is unchanged");
    }
}
