package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One screen giving way to the next, which takes several tasks. */
class ScreensIT extends BrowserTest {
    @Test
    void aScreenThatIsLeavingTakesNoSecondPress() {
        GamePage tab = continued("two-players", "44");

        tab.button("New game").evaluate("""
                newGame => {
                  newGame.click();
                  document.querySelector('[data-part=undo]').click();
                }""");

        tab.awaitScreen().press("Continue").restsAt("44");
    }

    @Test
    void aLinkThatIsPressedTwiceDoesNotLoadThePageAgain() {
        GamePage tab = open().goTo("History");

        Object leftToTheBrowser = tab.named(AriaRole.LINK, "Play a game").evaluate("""
                link => [1, 2].map(() => link.dispatchEvent(new MouseEvent('click', {bubbles: true, cancelable: true})))""");

        assertThat(leftToTheBrowser).isEqualTo(List.of(false, false));
    }

    @Test
    void aScreenIsWholeWhenItAppearsAndTheOldOneShowsUntilThen() {
        GamePage tab = continued("two-players", "445566").drop("7");
        tab.page().evaluate("""
                () => {
                  window.sights = new Set();
                  const look = () => {
                    const screens = [...document.querySelectorAll('main > :not([aria-hidden])')];
                    sights.add(screens.map(s => s.classList[1] + ' ' + !!s.querySelector('.disc')).join());
                  };
                  new MutationObserver(look).observe(document.body, {subtree: true, childList: true, attributes: true});
                }""");

        tab.press("Review game");

        assertThat(tab.page().evaluate("[...sights]")).isEqualTo(List.of("match true", "study true"));
    }

    @Test
    void aReviewAppearsBeforeItsStreamOfVerdictsCanHoldItBack() {
        GamePage tab = blank(phone());
        tab.page().addInitScript("""
                addEventListener('screenappeared', () => window.askedByThen = probe.questions(), true);""");
        tab.visit(url()).start("2 Players").drop("4455667").probe().awaitRest();

        assertThat(tab.press("Review game").part("progress")).containsText("Accuracy");

        assertThat(tab.page().evaluate("askedByThen")).isEqualTo(List.of());
    }

    @Test
    void aScreenSpeaksOnceItHasTheFocus() {
        GamePage tab = open();
        tab.page().evaluate("""
                () => addEventListener('focusin', () => window.saidByThen = document.querySelector('#status').textContent)""");

        tab.start("2 Players").awaitStatus("Red’s turn");

        assertThat(tab.page().evaluate("saidByThen")).isEqualTo("");
    }

    @Test
    void aDialogThatIsLeftOpenDoesNotPauseTheNextScreen() {
        GamePage tab = continued("hard", "44").goTo("Analyse").press("Share");

        tab.page().goBack();

        tab.awaitMoves("44").drop("3").awaitDiscs(4);
    }

    @Test
    void aScreenThatCannotBeLoadedSaysSoLeavesTheGamePlayableAndCanBeRetried() {
        allowError("ERR_FAILED");
        GamePage tab = continued("two-players", "44");
        tab.page().route("**/later.*.js", Route::abort);

        assertThat(tab.goTo("Help").notices()).containsText("could not be loaded");
        tab.drop("3").page().unrouteAll();

        assertThat(tab.press("Retry").named(AriaRole.HEADING, "The rules")).isVisible();
    }

    @Test
    void aLongScreenOpensAtItsTop() {
        GamePage tab = open(phone()).goTo("Help");
        tab.page().evaluate("document.querySelector('main').scrollTop = 500");

        assertThat(tab.goTo("Puzzles").page().evaluate("document.querySelector('main').scrollTop"))
                .isEqualTo(0);
    }
}
