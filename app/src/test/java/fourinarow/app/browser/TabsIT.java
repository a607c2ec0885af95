package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Two tabs of one browser. */
class TabsIT extends BrowserTest {
    @Test
    void twoTabsOnOneGameShowTheSameBoardAndTheComputerMovesOnce() {
        GamePage first = continued("medium", "44");
        GamePage second = first.secondTab().press("Continue");

        String answered = first.drop("3").restsAtDiscs(4).moves();

        second.restsAt(answered).drop("5").restsAtDiscs(6);
        first.restsAt(second.moves());
    }

    @Test
    void aStaleTabAdoptsTheNewerStateOfItsGameInsteadOfWritingOverIt() {
        GamePage stale = blank(desktop()).seed(Saves.match("two-players", "44"));
        // A frozen tab hears nothing of the others.
        stale.page().addInitScript("""
                for (const news of ['storage', 'focus']) addEventListener(news, event => event.stopImmediatePropagation());""");
        stale.visit(url()).press("Continue");
        GamePage other = stale.secondTab().press("Continue").drop("35");
        stale.page().waitForFunction("() => localStorage['four.match.saved'].includes('\"4435\"')");

        stale.awaitMoves("44").keys("1").restsAt("4435");

        other.drop("6");
        stale.page().waitForFunction("() => localStorage['four.match.saved'].includes('\"44356\"')");
        stale.probe().setHidden(false);
        stale.awaitMoves("44356");
    }

    @Test
    void twoTabsKeepTheirOwnGamesAndBothResultsCount() {
        GamePage first = open().start("2 Players").drop("121212");
        GamePage second =
                first.secondTab().start("2 Players").press("Start new game").drop("767676");
        first.restsAt("121212");

        first.keys("1");
        second.keys("7");

        for (GamePage tab : List.of(first, second)) {
            assertThat(tab.awaitResults("Red wins").part("wins")).hasText("2");
        }
    }
}
