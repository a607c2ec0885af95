package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import fourinarow.play.messages.MessageFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LanguagesIT extends TourTest {
    private static final String STORED_WORDS = """
            async () => (await Promise.all(languages.all.map(async ({tag, words}) => await caches.match(words, {ignoreVary: true}) ? [tag] : []))).flat()""";

    /** {@link AccessibilityIT} has the longest language. */
    static List<String> languages() {
        return Legibility.askedForOr(List.of("ar"));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void noScreenCutsAnythingOffOnTheNarrowestPhone(String language) {
        List<String> faults = new ArrayList<>();

        tour(
                phone().setViewportSize(320, 568).setLocale(language),
                stop -> faults.addAll(Legibility.faults(tab, language, stop)));

        assertThat(faults).isEmpty();
    }

    @Test
    void theBrowsersFirstLanguageThatTheGameHasIsFollowedWhateverItsRegion() {
        Object picked = open().page()
                .evaluate(
                        """
                lists => lists.map(list => {
                  Object.defineProperty(navigator, 'languages', {value: list.split(','), configurable: true});
                  return languages.pick().tag;
                })""",
                        List.of("es-419", "pt-PT", "zh-TW", "zh", "fi,de-CH,en", "en-US,fr", "not a tag,ja", "fi"));

        assertThat(picked).isEqualTo(List.of("es", "pt-BR", "zh-Hans", "zh-Hans", "de", "en", "ja", "en"));
    }

    @Test
    void arabicRunsRightToLeftAroundABoardThatDoesNot() {
        GamePage arabic =
                new GamePage(blank(desktop().setLocale("ar-EG")).page(), Labels.in("ar")).visit(url() + "?pos=44");

        Locator columns = arabic.board().locator(".board-column");
        assertThat(arabic.button("Menu").boundingBox().x).isGreaterThan(1000);
        assertThat(columns.first().boundingBox().x).isLessThan(columns.last().boundingBox().x);
        assertThat(columns.last().getAttribute("aria-label")).contains("7");
        assertThat(arabic.part("tree")).hasCSS("direction", "ltr");
    }

    @Test
    void onlyThePlayersLanguagesAreStoredAndAChoiceInSettingsLastsOffline() {
        GamePage french = new GamePage(blank(installing().setLocale("fr-CA")).page(), Labels.in("fr"))
                .visit(url())
                .awaitOfflineCopy();
        assertThat(french.page().evaluate(STORED_WORDS)).isEqualTo(List.of("fr"));

        french.goTo("Settings").part("language").selectOption("ja");
        assertThat(root(french)).hasAttribute("lang", "ja");
        assertThat(french.part("language")).isFocused();
        french.page()
                .waitForCondition(() -> french.page().evaluate(STORED_WORDS).equals(List.of("fr", "ja")));
        french.forgetHttpCache().page().context().setOffline(true);

        GamePage japanese = new GamePage(french.page(), Labels.in("ja")).visit(url());
        String name = MessageFile.read("ja").get("page.name");
        assertThat(japanese.page()).hasTitle(name);
        assertThat(
                        japanese.page()
                                .evaluate(
                                        "fetch(document.querySelector('[rel=manifest]').href).then(file => file.json()).then(json => json.name)"))
                .isEqualTo(name);

        allowError("ERR_");
        japanese.goTo("Settings").part("language").selectOption("de");
        assertThat(japanese.named(AriaRole.HEADING, "Settings")).isVisible();
        assertThat(japanese.part("language-trouble")).isVisible();
        assertThat(root(japanese.reload())).hasAttribute("lang", Pattern.compile("fr|ja"));
    }

    private static Locator root(GamePage tab) {
        return tab.page().locator("html");
    }

    @Test
    void aLanguageThatCannotBeFetchedLeavesTheWorkingOneChosen() {
        allowError("ERR_FAILED");
        GamePage tab = open().goTo("Settings");
        tab.page().route(Pattern.compile("/de[.-]"), route -> route.abort());

        tab.part("language").selectOption("de");

        assertThat(tab.part("language-trouble")).containsText("could not be fetched");
        assertThat(tab.part("language")).hasValue("");
        assertThat(tab.reload().button("Back up")).isVisible();
    }
}
