package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FirefoxIT extends BrowserTest {
    @Test
    void crazyWinsAWholeGameInWasmAndTheResultIsSaved() {
        GamePage tab = blankFirefox().visit(url()).start("Crazy", "Go second");

        // Firefox clicks a button when Space comes up, which must not drop a second disc.
        tab.awaitDiscs(1).keys("Space").restsAtDiscs(3);
        tab.playOut(column -> tab.column(column).click());

        tab.awaitResults(" wins");
        assertThat(tab.probe().workers()).containsExactly("wasm");
        assertThat(tab.awaitOfflineCopy().reload().part("losses")).hasText("1");
    }
}
