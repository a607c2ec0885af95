package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutIT extends BrowserTest {
    /** Whatever scrolls, sticks out of the window, or is hidden under something else. */
    private static final String MISFITS = """
            () => {
              const misfits = [...document.querySelectorAll('html, main')]
                  .filter(box => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
                  .map(box => box.tagName + ' scrolls');
              const top = document.querySelector('dialog[open]') ?? document;
              for (const part of top.querySelectorAll('.board-front, .button, label, .score-line')) {
                if (!part.checkVisibility({visibilityProperty: true})) continue;
                const box = part.getBoundingClientRect(), name = part.textContent.trim() || part.classList;
                if (box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5) {
                  misfits.push(name + ' sticks out');
                }
                if (part.matches('.button, label') && part.scrollWidth > part.clientWidth + 1) misfits.push(name + ' is cut');
                for (const y of [box.top + 2, box.bottom - 2]) {
                  const seen = document.elementFromPoint(box.left + box.width / 2, y);
                  if (!(part.closest('.board') ?? part).contains(seen)) misfits.push(name + ' is covered');
                }
              }
              return misfits;
            }""";

    @ParameterizedTest
    @CsvSource({"320, 568", "390, 844", "568, 320", "844, 390", "768, 1024", "1280, 720"})
    void thePanelTheGameTheMenuAndTheResultsFitWithNothingOverTheBoard(int width, int height) {
        GamePage tab = blank((width < 900 ? phone() : desktop()).setViewportSize(width, height))
                .seed(Saves.match("easy", Saves.RED_TO_WIN + "77"))
                .visit(url());
        assertThat(tab.button("Continue")).isVisible();
        assertFits(tab, "the set-up panel");

        tab.press("Continue").press("Undo").awaitStatus("You can make four first");
        assertFits(tab, "the game");
        BoundingBox menu = tab.button("Menu").boundingBox();
        assertThat(Math.max(menu.x, menu.y)).as("Menu is in the corner").isLessThan(32);

        assertFits(tab.press("Menu"), "the menu");

        // After Undo the results have a footnote, and are at their tallest.
        assertFits(tab.press("Resume").drop("1").awaitResults("You beat"), "the results");
    }

    @Test
    void theBoardFillsAPhonesWidthAndGrowsWithTheScreen() {
        GamePage tab = open().start("Easy");

        assertThat(boardWidth(tab, 320, 568)).isGreaterThan(0.95 * 320);
        assertThat(boardWidth(tab, 390, 844)).isGreaterThan(0.95 * 390);
        assertThat(tab.part("red").boundingBox().y).isLessThan(tab.board().boundingBox().y);
        assertThat(boardWidth(tab, 568, 320)).isGreaterThan(280);
        assertThat(boardWidth(tab, 2560, 1440)).isGreaterThan(1.9 * boardWidth(tab, 1280, 720));
        assertThat(tab.part("red").boundingBox().x).isGreaterThan(tab.column(7).boundingBox().x);
    }

    @Test
    void aReviewsBoardKeepsItsSizeWhateverTheCoachSays() {
        GamePage tab = blank(phone()).visit(url() + "?review=4455");
        String longest = "Red played column 1, which opens the cell above it for Yellow. Yellow has two on a diagonal."
                + " Yellow also has two along row 6. Now Yellow can force a win.";

        int[][] screens = {{320, 568}, {375, 553}, {360, 640}, {390, 844}, {412, 732}, {844, 390}, {1280, 720}};
        for (int[] screen : screens) {
            tab.page().setViewportSize(screen[0], screen[1]);
            Object boards = tab.part("text").evaluate("""
                (text, longest) => ['', longest].map(words => {
                  text.textContent = words;
                  return JSON.stringify(document.querySelector('.board').getBoundingClientRect());
                })""", longest);
            assertThat(Set.copyOf((List<?>) boards))
                    .as("%d by %d", screen[0], screen[1])
                    .hasSize(1);
        }
    }

    @Test
    void allMovesOpensWithTheCurrentMoveInView() {
        GamePage tab = blank(phone()).visit(url() + "?review=" + Saves.DRAW + "&move=30");
        tab.probe().awaitRest();

        assertThat(tab.press("All moves").part("moves").locator("[aria-current=true]"))
                .isInViewport();
    }

    private static double boardWidth(GamePage tab, int width, int height) {
        tab.page().setViewportSize(width, height);
        return tab.board().boundingBox().width;
    }

    private static void assertFits(GamePage tab, String what) {
        assertThat(tab.page().evaluate(MISFITS)).as(what).isEqualTo(List.of());
    }
}
