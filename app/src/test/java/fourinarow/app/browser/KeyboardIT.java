package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import fourinarow.app.browser.Pointer.Point;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeyboardIT extends BrowserTest {
    @Test
    void aWholeGameIsPlayedByKeyboardAloneAndEveryStepIsAnnounced() {
        GamePage tab = open();
        tab.tabTo(tab.radio("vs Computer"))
                .keys("ArrowRight")
                .tabTo(tab.button("Play"))
                .keys("Enter");
        assertThat(tab.column(4)).isFocused();

        tab.keys("Enter", "ArrowLeft", "Space", "4", "ArrowLeft", "ArrowDown", "4", "3", "4");

        assertThat(tab.part("outcome")).isFocused();
        assertThat(tab.probe().takeSaid())
                .containsExactly(
                        "Red’s turn.",
                        "Red played column 4, row 1. Yellow’s turn.",
                        "Yellow played column 3, row 1. Red’s turn.",
                        "Red played column 4, row 2. Yellow’s turn.",
                        "Yellow played column 3, row 2. Red’s turn.",
                        "Red played column 4, row 3. Yellow’s turn.",
                        "Yellow played column 3, row 3. Red’s turn.",
                        "Red played column 4, row 4. Red wins. A line of 4, after 7 moves.");
        tab.tabTo(tab.button("Play again"))
                .keys("Enter")
                .awaitMoves("")
                .keys("2")
                .awaitMoves("2");
    }

    @Test
    void theBoardIsOneTabStopWhoseColumnsNameTheirDiscs() {
        GamePage tab = continued("two-players", "445");

        assertThat(tab.keys("Tab").button("Undo")).isFocused();
        assertThat(tab.keys("Shift+Tab").column(4)).isFocused();
        assertThat(tab.part("landing")).hasAttribute("data-cell", "d3");
        assertThat(tab.keys("ArrowRight").part("landing")).hasAttribute("data-cell", "e2");

        assertThat(tab.column(4)).hasAccessibleName("Column 4: red, yellow");
        assertThat(tab.column(7)).hasAccessibleName("Column 7: empty");
        assertThat(tab.page().getByRole(AriaRole.ROW).last().getByRole(AriaRole.CELL))
                .hasText(new String[] {"empty", "empty", "empty", "red", "red", "empty", "empty"});
    }

    @Test
    void sevenKeysInQuickSuccessionShowSevenDiscs() {
        GamePage tab =
                open(desktop().setReducedMotion(ReducedMotion.NO_PREFERENCE)).start("2 Players");

        tab.page().keyboard().type("1234567", new Keyboard.TypeOptions().setDelay(30));

        tab.awaitMoves("1234567").awaitStillness();
        for (int column = 1; column <= 7; column++) {
            Locator disc = tab.board().locator(".disc").nth(column - 1);
            assertThat(disc).isInViewport();
            assertThat(Point.middleOf(disc).y())
                    .isEqualTo(
                            Point.middleOf(tab.board().locator(".disc").first()).y());
        }
    }

    @Test
    void aHeldKeyDropsOneDiscAndShortcutsNone() {
        GamePage tab = open().start("2 Players");

        for (int repeat = 0; repeat < 4; repeat++) {
            tab.page().keyboard().down("Enter");
        }
        tab.page().keyboard().up("Enter");
        tab.keys("Control+1", "Alt+2", "Meta+3", "8", "0");

        tab.restsAt("4");
    }

    @Test
    void theDigitKeysOfAnAzertyKeyboardWork() {
        GamePage tab = open().start("2 Players");

        tab.column(4).dispatchEvent("keydown", Map.of("key", "&", "code", "Digit1"));

        tab.awaitMoves("1");
    }

    @Test
    void digitsInATextFieldOrADialogDropNothing() {
        GamePage tab = open().start("2 Players");
        tab.page().evaluate("document.querySelector('.side').prepend(document.createElement('input'))");

        tab.page().getByRole(AriaRole.TEXTBOX).press("1");

        tab.press("Menu").keys("3", "Escape");

        assertThat(tab.restsAt("").column(4)).isFocused();
    }

    @Test
    void spaceAndArrowDownDoNotScrollAPageThatCould() {
        GamePage tab = open(desktop().setViewportSize(320, 240)).start("2 Players");
        String scrolled = "[document.scrollingElement.scrollTop, document.querySelector('main').scrollTop]";
        Object before = tab.page().evaluate(scrolled);

        tab.keys("Space", "ArrowDown").restsAt("44");

        assertThat(tab.page().evaluate("document.querySelector('main').scrollHeight > innerHeight"))
                .isEqualTo(true);
        assertThat(tab.page().evaluate(scrolled)).isEqualTo(before);
    }
}
