package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import fourinarow.app.browser.Pointer.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class TouchIT extends BrowserTest {
    @Test
    void aWholeGameAgainstMedium() {
        GamePage tab = open(phone());
        tab.button("Play").tap();

        tab.playOut(column -> tab.column(column).tap());

        assertThat(tab.part("ending")).containsText(tab.moves().length() + " moves");
        tab.button("Play again").tap();
        tab.awaitMoves("");
    }

    @Test
    void thePreviewFollowsASlideAndLiftingDropsOneDiscThere() {
        GamePage tab = open(phone()).start("2 Players");

        Pointer finger = new Pointer(tab).press(column(tab, 1));
        assertThat(tab.part("landing")).hasAttribute("data-cell", "a1");
        finger.slide(column(tab, 3)).slide(column(tab, 5));
        assertThat(tab.part("landing")).hasAttribute("data-cell", "e1");
        tab.awaitMoves("");
        finger.lift();

        tab.restsAt("5");
        assertThat(tab.part("landing")).isHidden();
    }

    @Test
    void aDoubleTapDropsOneDisc() {
        GamePage tab = continued(phone(), "two-players", "4444");

        new Pointer(tab).tap(column(tab, 4)).after(150).tap(column(tab, 4));

        tab.restsAt("44444");
    }

    @Test
    void liftingAwayACancelledTouchAndASecondFingerDropNothing() {
        GamePage tab = open(phone()).start("2 Players");
        Pointer finger = new Pointer(tab);
        List<Runnable> gestures = List.of(
                () -> finger.press(column(tab, 2)).slide(new Point(100, 5)).lift(),
                () -> finger.press(column(tab, 2)).cancel(),
                () -> finger.press(column(tab, 2))
                        .press(column(tab, 2), column(tab, 6))
                        .lift());

        for (Runnable gesture : gestures) {
            gesture.run();
            assertThat(tab.restsAt("").part("landing")).isHidden();
        }

        finger.tap(column(tab, 7));
        tab.awaitMoves("7");
    }

    @Test
    void aLongPressOpensNoMenuAndDropsOneDiscOnLifting() {
        GamePage tab = open(phone()).start("2 Players");

        Pointer finger = new Pointer(tab).press(column(tab, 3));
        // A phone asks for its menu half a second into a press.
        Object opened = tab.column(3)
                .evaluate("c => c.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))");
        tab.awaitMoves("");
        finger.after(1500).lift();

        tab.restsAt("3");
        assertThat(opened).isEqualTo(false);
        assertThat(tab.board()).hasCSS("user-select", "none");
    }

    @Test
    void theLineIsSeenBeforeTheResultsAndTheWinningTapPressesNothing() {
        GamePage tab = continued(phone().setViewportSize(320, 568), "two-players", Saves.RED_TO_WIN);
        tab.page().evaluate("""
                new MutationObserver((changes, observer) => {
                  window.resultsWithLine = !!document.querySelector('[data-results]');
                  observer.disconnect();
                }).observe(document.querySelector('[data-part=signs]'), {childList: true})""");
        BoundingBox column = tab.column(1).boundingBox();

        tab.page().touchscreen().tap(column.x + column.width / 2, column.y + column.height - 2);

        tab.awaitResults("Red wins").restsAt("1212121");
        assertThat(tab.page().evaluate("window.resultsWithLine")).isEqualTo(false);
    }

    private static Point column(GamePage tab, int number) {
        return Point.middleOf(tab.column(number));
    }
}
