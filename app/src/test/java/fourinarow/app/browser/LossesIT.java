package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Saves a picture of every step of some lost games' reviews in {@code target/losses}. {@code -Dlosses=40} reads more. */
class LossesIT extends BrowserTest {
    @Test
    void everyStepHasWordsAndFitsAPhoneAndEveryKeyMomentCanBeTriedAgain() {
        Map<String, Integer> openings = new TreeMap<>();
        GamePage tab = blank(phone().setViewportSize(390, 760));
        List<Losses.Loss> losses = Losses.first(Integer.getInteger("losses", 3));
        for (Losses.Loss loss : losses) {
            tab.visit(url() + loss.link()).awaitStatus("Move ").probe().awaitRest();
            String label = tab.part("chip").textContent();
            openings.merge(label, 1, Integer::sum);
            assertThat(tab.button("Try again")).hasCount(label.equals("The win") ? 0 : 1);
            double width = tab.board().boundingBox().width;
            for (int step = 1; ; step++) {
                Assertions.assertThat(tab.board().boundingBox().width)
                        .as("%s", loss)
                        .isEqualTo(width);
                assertThat(tab.part("text")).not().isEmpty();
                assertThat(tab.part("graph")).isInViewport();
                Path picture = Path.of("target", "losses", "%02d-%d.png".formatted(losses.indexOf(loss), step));
                tab.page().screenshot(new Page.ScreenshotOptions().setPath(picture));
                if (!tab.button("Next").isVisible()) {
                    break;
                }
                tab.next();
            }
        }
        System.out.println("Reviews open on " + openings);
    }
}
