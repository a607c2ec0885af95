package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import fourinarow.app.browser.Pointer.Point;
import org.junit.jupiter.api.Test;

/** A second press at the same place, soon after one that changed what is there, is ignored. */
class DoubleTapIT extends BrowserTest {
    private static final int SOON = 300;

    @Test
    void theTapThatStartsAGameDropsNoSecondDiscUnlessThePlayerWaits() {
        GamePage tab = open(phone());
        tab.radio("2 Players").check();
        Point column = Point.middleOf(tab.column(3));
        Pointer finger = new Pointer(tab).tap(column);

        finger.after(SOON).tap(column);
        tab.restsAt("3");

        finger.after(600).tap(column);
        tab.awaitMoves("33");
    }

    @Test
    void aButtonThatChangesItsJobIsNotPressedAgain() {
        GamePage tab = blank(phone()).visit(url() + "?review=4455667");
        Point tryAgain = Point.middleOf(tab.button("Try again"));
        Pointer finger = new Pointer(tab).tap(tryAgain);
        assertThat(tab.part("headline")).hasText("Find a better move");

        finger.after(SOON).tap(tryAgain);
        tab.probe().awaitRest();
        assertThat(tab.part("headline")).hasText("Find a better move");
    }

    @Test
    void aDialogIsNotClosedByThePressThatOpenedIt() {
        GamePage tab = open();
        Point menu = Point.middleOf(tab.button("Menu"));
        new Pointer(tab).click(menu).after(SOON).click(menu);
        assertThat(tab.awaitScreen().named(AriaRole.DIALOG, "Menu")).isVisible();
    }

    @Test
    void aButtonThatStaysCanBePressedQuickly() {
        GamePage tab = continued(phone(), "two-players", "4455");
        Point undo = Point.middleOf(tab.button("Undo"));
        new Pointer(tab).after(600).tap(undo).after(150).tap(undo);
        tab.restsAt("44");
    }
}
