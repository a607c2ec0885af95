package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.contentOf;

import com.microsoft.playwright.Page;
import fourinarow.play.messages.MessageFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** What {@code cut-off.js} finds wrong with the text that a tab shows. */
final class Legibility {
    /** As long as a name may be. */
    static final String LONG_NAME = "Maximiliane-Emma";

    /** {@code -Dlanguages=es,ja} checks those instead, and leaves pictures in {@code target/languages}. */
    private static final String ASKED_FOR = System.getProperty("languages", "");

    private static final String SCRIPT = contentOf(new File("../web/src/test/cut-off.js"), UTF_8);

    private Legibility() {}

    static List<String> askedForOr(List<String> languages) {
        return ASKED_FOR.isEmpty() ? languages : List.of(ASKED_FOR.split(","));
    }

    static String longestLanguage() throws IOException {
        Comparator<String> byLength = Comparator.comparing(
                tag -> String.join("", MessageFile.read(tag).values()).length());
        return MessageFile.languages().stream().max(byLength).orElseThrow();
    }

    static List<String> faults(GamePage tab, String language, String scene) {
        assertThat(tab.page().locator("html")).hasAttribute("lang", language);
        if (!ASKED_FOR.isEmpty()) {
            Path picture = Path.of("target", "languages", language, scene + ".png");
            tab.page().screenshot(new Page.ScreenshotOptions().setPath(picture));
        }
        return ((List<?>) tab.page().evaluate(SCRIPT, List.of(LONG_NAME)))
                .stream().map(fault -> language + " " + scene + ": " + fault).toList();
    }
}
