package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import fourinarow.app.browser.Pointer.Point;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import org.junit.jupiter.api.Test;

class MouseIT extends BrowserTest {
    @Test
    void aWholeGameAgainstHard() {
        GamePage tab = open().start("Hard");

        Outcome outcome = tab.playOut(column -> tab.column(column).click());

        assertThat(outcome.winner()).contains(Side.YELLOW);
        assertThat(tab.awaitResults(" wins").part("losses")).hasText("1");
    }

    @Test
    void aDiscHoversOverTheColumnAndARingShowsWhereItWillLand() {
        GamePage tab = continued("two-players", "33");

        tab.column(3).hover();

        assertThat(tab.part("landing")).hasAttribute("data-cell", "c3");
        BoundingBox disc = tab.board().locator(".aim-disc").boundingBox();
        BoundingBox frame = tab.board().locator(".board-front").boundingBox();
        assertThat(disc.x + disc.width / 2)
                .isCloseTo(Point.middleOf(tab.column(3)).x(), within(1.0));
        assertThat(disc.y + disc.height).isLessThan(frame.y + disc.height / 10);

        tab.page().mouse().move(1, 400);
        assertThat(tab.part("landing")).isHidden();
    }

    @Test
    void everyEdgeOfAColumnBelongsToIt() {
        GamePage tab = open().start("2 Players");

        for (int column = 1; column <= 7; column++) {
            BoundingBox box = tab.column(column).boundingBox();
            tab.page().mouse().click(box.x + 1, box.y + 1);
        }
        for (int column = 1; column <= 7; column++) {
            BoundingBox box = tab.column(column).boundingBox();
            tab.page().mouse().click(box.x + box.width - 1, box.y + box.height - 1);
        }

        tab.awaitMoves("12345671234567");
    }

    @Test
    void aDoubleClickDropsOneDiscAndALaterClickAnother() {
        GamePage tab = continued("two-players", "4444");
        Point column = Point.middleOf(tab.column(4));

        Pointer mouse = new Pointer(tab).click(column).after(150).click(column);
        tab.restsAt("44444");

        mouse.after(300).click(column).click(Point.middleOf(tab.column(5)));
        tab.awaitMoves("4444445");
    }

    @Test
    void aReleaseOutsideAndARightClickDropNothing() {
        GamePage tab = open().start("2 Players");
        tab.page().evaluate("addEventListener('contextmenu', event => window.menuOpened = !event.defaultPrevented)");

        tab.column(2).click(new Locator.ClickOptions().setButton(MouseButton.RIGHT));
        tab.page().mouse().down();
        tab.page().mouse().move(1, 400);
        tab.page().mouse().up();

        tab.restsAt("");
        assertThat(tab.part("landing")).isHidden();
        assertThat(tab.page().evaluate("window.menuOpened")).isEqualTo(false);
    }

    @Test
    void aClickWithNoPointerDropsADiscAsAScreenReadersDoes() {
        GamePage tab = open().start("2 Players");

        tab.column(6).dispatchEvent("click");

        tab.awaitMoves("6");
    }
}
