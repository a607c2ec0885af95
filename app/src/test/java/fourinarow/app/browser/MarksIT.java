package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ReducedMotion;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** What is drawn on the discs and holes, and how discs move. */
class MarksIT extends BrowserTest {
    @Test
    void theSidesDifferInPatternAndOnlyTheLatestDiscHasAWhiteDot() throws IOException {
        GamePage tab = continued("two-players", "445").awaitMoves("445");

        // Along the middle of each cell, from its centre: the dot, the ring, and the face.
        assertThat(shades(tab, "d1")).containsExactly("colour", "white", "colour");
        assertThat(shades(tab, "d2")).containsExactly("dark", "colour", "colour");
        assertThat(shades(tab, "e1")).containsExactly("white", "white", "colour");
    }

    private static List<String> shades(GamePage tab, String cell) throws IOException {
        byte[] png = tab.board().locator(".disc[data-cell=" + cell + "]").screenshot();
        BufferedImage disc = ImageIO.read(new ByteArrayInputStream(png));
        return Stream.of(50, 71, 82)
                .map(percent -> new Color(disc.getRGB(disc.getWidth() * percent / 100, disc.getHeight() / 2)))
                .map(pixel -> pixel.getBlue() > 230 ? "white" : pixel.getRed() < 100 ? "dark" : "colour")
                .toList();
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
                async column => {
                  column.click();
                  await new Promise(fell => addEventListener('animationstart', fell));
                  const disc = document.querySelector('.disc'), motions = disc.getAnimations();
                  const fall = 0.6 * motions[0].effect.getTiming().duration;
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
