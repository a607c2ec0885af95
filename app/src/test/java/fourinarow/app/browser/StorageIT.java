package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The page with storage that fails, or holds what it should not. */
class StorageIT extends BrowserTest {
    private static final String NOT_SAVING = "Nothing is being saved";

    @Test
    void withSiteDataBlockedTheGamePlaysAndSaysOnceThatNothingIsSaved() {
        GamePage tab = blank(desktop());
        tab.page().addInitScript("""
                Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }});
                Object.defineProperty(navigator, 'serviceWorker', {get() { throw new DOMException('', 'SecurityError'); }});
                """);

        tab.visit(url()).start("2 Players");
        assertThat(tab.notices()).containsText(NOT_SAVING);
        tab.press("Dismiss").drop("1212121").awaitResults("Red wins");

        assertThat(tab.part("wins")).hasText("1");
        assertThat(tab.notices()).hasCount(0);
        assertThat(tab.goTo("Settings").part("offline")).containsText("needs a connection");
    }

    @Test
    void withStorageFullTheOldSaveIsIntactAndSavingResumesWhenThereIsRoom() {
        GamePage tab = continued("two-players", "44");
        Map<String, String> before = tab.saved();
        tab.page().evaluate("""
                () => {
                  localStorage.filler = '';
                  for (let more = 1 << 23; more >= 1; more /= 2) {
                    try { localStorage.filler += 'x'.repeat(more); } catch (full) {}
                  }
                }""");

        assertThat(tab.drop("123").notices()).containsText(NOT_SAVING);
        tab.page().evaluate("delete localStorage.filler");
        assertThat(tab.saved()).isEqualTo(before);

        tab.drop("5").reload().awaitMoves("441235");
    }

    @Test
    void damagedSavesAreSetAsideWithOneNoticeAndTheRestSurvive() {
        Map.Entry<String, String> illegal = Saves.match("illegal", "easy", "red", "4444444");
        GamePage tab = blank(desktop())
                .seed(illegal)
                .seed(Map.entry("four.match.short", "{\"version\":1,\"at\":17"))
                .seed(Map.entry("four.settings.page", "{\"version\":1,\"sound\":\"yes\",\"theme\":\"dark\"}"))
                .seed(Saves.match("easy", "44"))
                .seed(Saves.result("won", 1, "easy", "1212121", "red-wins"))
                .visit(url());

        assertThat(tab.notices()).containsText("A damaged save was set aside");
        assertThat(tab.press("Continue")
                        .awaitMoves("44")
                        .goTo("Progress")
                        .part("wins")
                        .first())
                .hasText("1");
        assertThat(tab.saved())
                .containsEntry("four.damaged.match.illegal", illegal.getValue())
                .containsKeys("four.damaged.match.short", "four.damaged.settings.page")
                .doesNotContainKey(illegal.getKey());
        assertThat(tab.visit(url()).awaitMoves("44").notices()).hasCount(0);
    }

    @Test
    void savesFromANewerVersionAreNeverOverwritten() {
        Map.Entry<String, String> setup = Map.entry("four.setup.last", "{\"version\":2,\"opponent\":\"owl\"}");
        Map.Entry<String, String> match = Map.entry("four.match.later", "{\"version\":2,\"discs\":[4,4]}");
        GamePage tab = blank(desktop()).seed(setup).seed(match).visit(url());

        tab.start("2 Players").drop("4");

        assertThat(tab.notices()).containsText("newer version");
        assertThat(tab.saved()).contains(setup, match);
    }

    @Test
    void tenThousandGamesFromAnotherTabAreAllCountedAndListedAFewAtATime() {
        GamePage tab = open();
        tab.secondTab().storeResults(10_000, "easy");
        assertThat(tab.start("Easy").drop("4").goTo("Progress").part("draws").first())
                .hasText("10,000");
        assertThat(tab.part("games").getByRole(AriaRole.LISTITEM)).hasCount(20);
    }

    @Test
    void aReloadKeepsTheResultsAndCountsTheGameOnce() {
        GamePage tab = continued("easy", Saves.RED_TO_WIN).drop("1").awaitResults("You beat");

        assertThat(tab.reload().awaitResults("You beat").press("New game").button("Continue"))
                .isHidden();

        assertThat(tab.goTo("Progress").part("wins").first()).hasText("1");
    }
}
