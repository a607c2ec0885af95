package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is drawn on the discs and holes, and how discs move. */
class MarksIT extends BrowserTest {
    @Test
    void theSidesDifferInPatternAndOnlyTheLatestDiscHasAWhiteDot() {
        GamePage tab = continued("two-players", "445");
        String pattern =
                "disc => ['--ring', '--dot'].map(part => getComputedStyle(disc).getPropertyValue(part) !== 'none')";

        assertThat(tab.board().locator(".disc[data-cell=d1]").evaluate(pattern)).isEqualTo(List.of(true, false));
        assertThat(tab.board().locator(".disc[data-cell=d2]").evaluate(pattern)).isEqualTo(List.of(false, true));
        assertThat(tab.cells(".disc:has(.disc-latest:visible)")).containsExactly("e1");
    }

    @Test
    void onEasyADangerIsMarkedAndSaid() {
        GamePage tab = continued("easy", Saves.YELLOW_THREATENS);

        assertThat(tab.cells("[data-mark=danger]")).containsExactly("b4");
        assertThat(tab.part("advice")).hasText("Block column 2.");
        tab.awaitStatus("Block column 2.");
    }

    @Test
    void aDangerAboveAPlayableCellIsAColumnToAvoid() {
        GamePage tab = continued("easy", "11237273");

        assertThat(tab.cells("[data-mark=danger]")).containsExactly("d2");
        assertThat(tab.part("advice")).hasText("Avoid column 4.");
    }

    @Test
    void otherLevelsGiveNoWarning() {
        GamePage tab = continued("medium", Saves.YELLOW_THREATENS).awaitStatus("Your turn.");

        assertThat(tab.cells(".mark")).isEmpty();
        assertThat(tab.status()).not().containsText("Block");
    }

    @Test
    void aDiscFallsBehindTheFrameGatheringSpeedAndBounces() {
        GamePage tab =
                open(desktop().setReducedMotion(ReducedMotion.NO_PREFERENCE)).start("2 Players");

        // Heights above the resting place: at the start, a third and two thirds of the fall, and in mid-bounce.
        List<?> heights = (List<?>) tab.column(4).evaluate("""
                column => {
                  column.click();
                  const disc = document.querySelector('.disc'), motions = disc.getAnimations();
                  const fall = motions[0].effect.getTiming().duration;
                  const top = time => (motions.forEach(m => m.currentTime = time), disc.getBoundingClientRect().top);
                  const tops = [0, fall / 3, 2 * fall / 3, fall + 90].map(top);
                  return tops.map(y => Math.round(top(10 * fall) - y));
                }""");

        int[] above = heights.stream().mapToInt(height -> (Integer) height).toArray();
        assertThat(above[1] - above[2]).isGreaterThan(2 * (above[0] - above[1]));
        assertThat(above[3]).isBetween(1, above[0] / 10);
        assertThat(tab.board().locator("[data-part=discs] + .board-front")).isVisible();
    }

    @Test
    void withReducedMotionNothingIsAnimated() {
        GamePage tab = open();
        tab.page().evaluate("""
                window.motions = [];
                for (const type of ['animationstart', 'transitionrun']) addEventListener(type, () => motions.push(type))""");

        tab.start("2 Players").press("Menu").press("Resume").drop("1212121").awaitResults("Red wins");

        assertThat(tab.page().evaluate("motions")).isEqualTo(List.of());
    }

    @Test
    void aFullColumnIsRefusedWithAShakeASoundAndWordsAndTheTurnStays() {
        GamePage tab = continued(desktop().setReducedMotion(ReducedMotion.NO_PREFERENCE), "two-players", "444444");
        tab.probe().awaitAudio();

        tab.keys("4").awaitStatus("Column 4 is full.").restsAt("444444");

        assertThat(tab.board().locator(".board-art")).hasCSS("animation-name", "shake");
        assertThat(tab.probe().takeTones()).isNotEmpty();
        assertThat(tab.part("headline")).hasText("Red’s turn");
    }
}
