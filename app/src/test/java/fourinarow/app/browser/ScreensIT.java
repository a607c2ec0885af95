package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** One screen giving way to the next. */
class ScreensIT extends BrowserTest {

    @Test
    void theGamePlaysWithoutThePuzzlesWhichCanBeAskedForAgain() {
        allowError("ERR_FAILED");
        GamePage tab = blank(desktop());
        tab.page().route("**/data.*", route -> route.abort());
        tab.visit(url()).start("2 Players").drop("4").goTo("Puzzles");

        tab.page().unrouteAll();

        assertThat(tab.press("Retry").button("Puzzle run")).isVisible();
    }

    @Test
    void aPlainGameNeedsNoneOfWhatIsFetchedAfterTheFirstScreen() {
        allowError("ERR_FAILED");
        GamePage tab = blank(phone()).seed(Saves.match("easy", Saves.RED_TO_WIN));
        tab.page().route(Pattern.compile("/(data|later|en-later)\\."), route -> route.abort());
        tab.visit(url()).radio("Online").check();
        tab.press("Clock and fair start").press("Done").radio("2 Players").check();
        tab.press("Names, faces and help")
                .press("Done")
                .press("Play")
                .press("Menu")
                .press("Resume");
        tab.press("New game")
                .press("Bunny (Easy) 6 moves")
                .press("Hint")
                .probe()
                .awaitRest();
        tab.press("Hint").drop("1").awaitResults("You beat").goTo("Help");

        tab.page().unrouteAll();

        assertThat(tab.press("Retry").named(AriaRole.HEADING, "The rules")).isVisible();
    }

    @Test
    void aLinkedScreenWaitsForItsStylesWhichCanBeAskedForAgain() {
        allowError("ERR_FAILED");
        GamePage tab = blank(desktop());
        tab.page().route("**/later.*.css", route -> route.abort());
        tab.visit(url() + "?ladder").button("Retry").waitFor();

        tab.page().unrouteAll();

        assertThat(tab.press("Retry").part("rungs")).hasCSS("display", "grid");
    }

    @Test
    void theLaterStylesOverrideTheFirstEvenWhenALinkSendsForThemAtOnce() {
        GamePage tab = blank(desktop()).visit(url() + "?help");

        assertThat(tab.page().locator(".card.tip").first()).hasCSS("flex-direction", "row");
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
    void aLongScreenOpensAtItsTop() {
        GamePage tab = open(phone()).goTo("Help");
        tab.page().evaluate("document.querySelector('main').scrollTop = 500");

        assertThat(tab.goTo("Puzzles").page().evaluate("document.querySelector('main').scrollTop"))
                .isEqualTo(0);
    }

    @Test
    void keysTypedInTheSameMomentAsPlayAreAllDropped() {
        GamePage tab = open();
        tab.radio("2 Players").check();
        tab.button("Play").evaluate("""
                play => {
                  play.click();
                  for (const key of '41255534') {
                    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
                  }
                }""");
        tab.restsAt("41255534");
    }

    @Test
    void digitsDropADiscAfterTheMenuAndAfterAClickOnTheHeader() {
        GamePage tab = continued("hard", "44");
        tab.probe().awaitRest();
        tab.probe().holdAnswers();
        tab.drop("3").press("Menu").press("Resume").probe().releaseAnswers();
        tab.awaitDiscs(4).keys("1").awaitDiscs(6);
        tab.page().locator("header").click();
        tab.keys("7").awaitDiscs(8);
    }

    @Test
    void theMenuSaysPausedOnlyWhileAGameIsInPlay() {
        GamePage tab = open().press("Menu");
        assertThat(tab.named(AriaRole.DIALOG, "Menu")).isVisible();
        assertThat(tab.press("Close").press("Play").press("Menu").named(AriaRole.DIALOG, "Paused"))
                .isVisible();
    }

    @Test
    void linksWorkWhileTheBrowserRefusesChangesToItsHistory() {
        GamePage tab = open();
        tab.page()
                .evaluate(
                        "() => { history.pushState = history.replaceState = () => { throw new DOMException('', 'SecurityError'); }; }");
        assertThat(tab.goTo("Help").named(AriaRole.HEADING, "The rules")).isVisible();

        tab.page().evaluate("delete history.pushState, delete history.replaceState");
        assertThat(tab.page()).hasURL(url() + "?help");
        tab.page().goBack();
        assertThat(tab.button("Play")).isVisible();
    }

    @Test
    void beforeTheProgramComesTheBoardIsPaintedInTheChosenTheme() {
        GamePage tab = blank(phone())
                .seed(Map.entry("four.settings.page", "{\"version\":1,\"sound\":true,\"theme\":\"dark\"}"));
        tab.page()
                .route(
                        "**/page.*.js",
                        route -> route.fulfill(new Route.FulfillOptions()
                                .setContentType("text/javascript")
                                .setBody("")));
        tab.page().navigate(url());
        assertThat(tab.page().locator(".board")).isVisible();
        assertThat(tab.page().locator("html")).hasCSS("color-scheme", "dark");
    }

    @Test
    void withoutItsWordsThePageSaysThatItCouldNotLoad() {
        allowError("ERR_FAILED");
        GamePage tab = blank(phone());
        tab.page().route("**/en.*.json", route -> route.abort());
        tab.page().navigate(url());
        assertThat(tab.page().getByText("could not be loaded")).isVisible();
    }
}
