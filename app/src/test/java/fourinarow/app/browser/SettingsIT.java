package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingsIT extends BrowserTest {
    private static final String LIGHT = "rgb(245, 243, 238)";
    private static final String DARK = "rgb(13, 18, 36)";

    @Test
    void theThemeFollowsTheSystemUntilOneIsChosenAndThenEveryTabHasIt() {
        GamePage tab = blank(desktop().setColorScheme(ColorScheme.DARK)).visit(url() + "?settings");
        GamePage other = tab.secondTab();
        assertTheme(tab, DARK);

        tab.radio("Light").check();
        assertTheme(other, LIGHT);
        assertTheme(tab.reload(), LIGHT);

        tab.radio("System").check();
        assertTheme(tab, DARK);
        tab.page().emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
        assertTheme(tab, LIGHT);
    }

    @Test
    void aChosenThemeIsThereFromTheFirstFrame() {
        GamePage tab = blank(desktop().setColorScheme(ColorScheme.LIGHT))
                .seed(Map.entry("four.settings.page", "{\"version\":1,\"sound\":true,\"theme\":\"dark\"}"));
        tab.page().addInitScript("""
                window.firstColour = new Promise(requestAnimationFrame).then(() => getComputedStyle(document.body).backgroundColor);""");

        assertThat(tab.visit(url()).page().evaluate("firstColour")).isEqualTo(DARK);
    }

    @Test
    void soundIsOneSettingHereAndInTheMenu() {
        GamePage tab = blank(desktop()).visit(url() + "?settings");

        assertThat(tab.press("Sound").button("Sound")).hasAttribute("aria-pressed", "false");

        Locator inMenu = tab.press("Menu").page().getByRole(AriaRole.DIALOG).getByText("Sound");
        assertThat(inMenu).hasAttribute("aria-pressed", "false");
        inMenu.click();
        assertThat(tab.press("Close").button("Sound")).hasAttribute("aria-pressed", "true");
    }

    @Test
    void aBackupRestoresEverythingInACleanBrowserAndASecondTimeDoublesNothing() throws IOException {
        GamePage old = continued("easy", Saves.RED_TO_WIN)
                .drop("1")
                .press("Play again")
                .drop("4")
                .awaitDiscs(2);
        String moves = old.moves();
        old.goTo("Settings").radio("Dark").check();
        Download download = old.page().waitForDownload(() -> old.press("Back up"));
        assertThat(download.suggestedFilename()).matches("four-in-a-row-\\d{4}-\\d\\d-\\d\\d\\.json");
        byte[] backup = Files.readAllBytes(download.path());
        GamePage clean = blank(desktop()).visit(url() + "?settings");

        restore(clean, backup).awaitStatus("Restored 1 finished game");
        assertThat(clean.radio("Dark")).isChecked();
        restore(clean, backup).awaitStatus("nothing new");

        assertThat(clean.saved()).isEqualTo(old.saved());
        assertThat(clean.goTo("Game")
                        .press("Continue")
                        .awaitMoves(moves)
                        .goTo("Progress")
                        .part("wins")
                        .first())
                .hasText("1");
    }

    @Test
    void aFileThatIsNoBackupIsRefusedAndChangesNothing() {
        GamePage tab = continued("easy", "44").goTo("Settings");
        Map<String, String> before = tab.saved();

        restore(tab, new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, -1});

        assertThat(tab.part("outcome")).hasText("That file is not a Four in a Row backup. Nothing was changed.");
        assertThat(tab.saved()).isEqualTo(before);
    }

    @Test
    void installIsThereOnlyWhileTheBrowserOffersIt() {
        GamePage tab = open().awaitMoves("");
        tab.page().evaluate("""
                dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {prompt: async () => window.asked = true}))""");

        assertThat(tab.goTo("Settings").press("Install").button("Install")).isHidden();

        assertThat(tab.page().evaluate("window.asked")).isEqualTo(true);
    }

    private static GamePage restore(GamePage tab, byte[] file) {
        tab.page()
                .waitForFileChooser(() -> tab.press("Restore"))
                .setFiles(new FilePayload("backup.json", "application/json", file));
        return tab;
    }

    private static void assertTheme(GamePage tab, String colour) {
        assertThat(tab.page().locator("body")).hasCSS("background-color", colour);
        for (Locator bar : tab.page().locator("[name=theme-color]").all()) {
            assertThat(bar).hasAttribute("content", colour);
        }
    }
}
