package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ForcedColors;
import fourinarow.play.Slugs;
import fourinarow.play.game.Look;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AccessibilityIT extends TourTest {
    /** WCAG 2.2 AA and axe's best practices. The size of targets is the one rule of those that is off by default. */
    private static final String VIOLATIONS = """
            async () => {
              const {violations} = await axe.run({resultTypes: ['violations'], rules: {'target-size': {enabled: true}}});
              return violations.flatMap(rule => rule.nodes.map(node => `${rule.id} at ${node.target}: ${node.failureSummary}`));
            }""";
    /** Whatever must be scrolled sideways, has shrunk to nothing, or cannot be brought into view. */
    private static final String OUT_OF_REACH = """
            byTouch => {
              const faults = [...document.querySelectorAll('html, main, dialog[open], .card')]
                  .filter(box => box.scrollWidth > box.clientWidth + 1)
                  .map(box => box.tagName + ' ' + box.className + ' is too wide');
              const top = document.querySelector('dialog[open]') ?? document.querySelector('main');
              for (const control of top.querySelectorAll('button, a, label')) {
                if (!control.checkVisibility({visibilityProperty: true})) continue;
                control.scrollIntoView({block: 'center', inline: 'center'});
                const box = control.getClientRects()[0], name = control.ariaLabel ?? control.textContent;
                const seen = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
                const least = byTouch && !control.matches('p a, dd a, .board-column, .cells button, .handle') ? 43.5 : 16;
                if (box.width < least || (least > 16 && box.height < least)) faults.push(name + ' has shrunk');
                else if (!control.contains(seen) && !seen?.closest('.notice, .qr')) faults.push(name + ' is out of sight');
              }
              document.querySelectorAll('html, main').forEach(box => box.scrollTo(0, 0));
              return faults;
            }""";

    /** Every colour of text on every ground that it may stand on, and what must stand out on the board. */
    private static final String FAINT_PAIRS = """
        () => {
          const light = name => {
            document.body.style.caretColor = name.startsWith('#') ? name : `var(--${name})`;
            const [r, g, b] = getComputedStyle(document.body).caretColor.match(/\\d+/g)
              .map(part => part / 255).map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
          };
          const pairs = (inks, grounds, least) => inks.flatMap(ink => grounds.map(ground => [ink, ground, least]));
          return [
            ...pairs(['text', 'muted', 'accent', 'warning', 'good'], ['page', 'card', 'tint'], 4.5),
            ...pairs(['on-accent'], ['accent'], 4.5),
            ...pairs(['#fff'], ['frame-edge'], 4.5),
            ...pairs(['#fff'], ['frame-top', 'frame-bottom'], 3),
            ...pairs(['#d42a33', '#f2ae10'], ['back'], 3),
          ].map(([ink, ground, least]) => [ink, ground, least, light(ink) / light(ground)])
            .filter(([, , least, ratio]) => Math.max(ratio, 1 / ratio) < least).map(String);
        }""";

    private final List<String> faults = new ArrayList<>();

    @Test
    void everyScreenPassesAxeInTheLightOnADesktopAndWorksZoomedInAndOnASmallPhone() {
        tour(desktop(), stop -> {
            note(stop, axe());
            // 1280 by 720 at 200%, and 1280 by 1024 at 400%.
            for (int[] size : new int[][] {{640, 360}, {320, 256}}) {
                tab.page().setViewportSize(size[0], size[1]);
                note(stop + " at " + size[0], tab.page().evaluate(OUT_OF_REACH, false));
            }
            note(stop + " by touch", outOfReachOnASmallPhone());
            tab.page().setViewportSize(1280, 720);
        });

        assertThat(faults).isEmpty();
    }

    @Test
    void everyScreenPassesAxeAndCutsNothingOffInTheDarkOnASmallPhoneInTheLongestLanguage() throws IOException {
        String language = Legibility.longestLanguage();

        tour(phone().setViewportSize(320, 568).setColorScheme(ColorScheme.DARK).setLocale(language), stop -> {
            faults.addAll(Legibility.faults(tab, language, stop));
            note(stop, axe());
            note(stop, tab.page().evaluate(OUT_OF_REACH, true));
        });

        assertThat(faults).isEmpty();
    }

    @Test
    void everyLookHasEnoughContrastInTheLightAndInTheDark() {
        tab = open();
        for (Look look : Look.values()) {
            for (String theme : List.of("light", "dark")) {
                tab.page()
                        .evaluate(
                                "skin => void Object.assign(document.documentElement.dataset, skin)",
                                Map.of("look", Slugs.of(look), "theme", theme));
                note(look + " " + theme, tab.page().evaluate(FAINT_PAIRS));
            }
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void withForcedColoursTheChoiceTheSwitchAndTheDiscsCanStillBeToldApart() {
        GamePage forced = open(desktop().setForcedColors(ForcedColors.ACTIVE));
        Locator easy = forced.radio("Easy");
        forced.radio("Hard").check();
        byte[] unchosen = easy.screenshot();
        easy.check();
        assertThat(easy.screenshot()).isNotEqualTo(unchosen);

        Locator sound = forced.start("2 Players")
                .drop("121")
                .press("Menu")
                .button("Sound")
                .locator(".switch");
        byte[] on = sound.screenshot();
        assertThat(forced.press("Sound").button("Sound").locator(".switch").screenshot())
                .isNotEqualTo(on);

        forced.press("Resume");
        assertThat(forced.board().locator(".disc[data-cell=a1]").screenshot())
                .isNotEqualTo(forced.board().locator(".disc[data-cell=b1]").screenshot());
    }

    @Test
    void aGameIsPlayedAndReviewedAndAPuzzleSolvedByKeyboardAndEar() {
        GamePage player =
                blank(desktop()).seed(Saves.match("hard", Saves.RED_TO_WIN)).visit(url());
        player.tabTo(player.button("Continue")).keys("Enter", "7").awaitResults(" wins");
        assertThat(player.probe().takeSaid())
                .containsExactly(
                        "Your turn.",
                        "You played column 7, row 1. Bear’s turn.",
                        "Bear played column 2, row 4. Bear wins. A line of 4, after 8 moves. Bear: Good game. Come back any time.");

        player.tabTo(player.button("Review game")).keys("Enter").awaitStatus("Move 7 · You. Missed win.");
        player.tabTo(player.button("Try again")).keys("Enter");
        player.awaitStatus("Find a better move. Drop Red’s disc where it makes four.");
        player.keys("1").awaitStatus("Yes, that works");

        player.tabTo(player.named(AriaRole.LINK, "Puzzles")).keys("Enter");
        player.tabTo(player.part("due")).keys("Enter");
        player.tabTo(player.page().locator("a:has(b:text-is('Win in 2 moves'))"))
                .keys("Enter");
        player.awaitStatus("to play and win in 2. Make four with 2 more discs");

        player.keys(player.bestColumn()).awaitStatus("Right.").awaitStatus("to play and win in 1");
        player.keys(player.bestColumn()).awaitStatus("Solved.").awaitStatus("makes four");
        assertThat(player.named(AriaRole.HEADING, "Solved")).isFocused();
    }

    /** Lends the desktop a phone's size and styles, which is far quicker than another tour. */
    private Object outOfReachOnASmallPhone() {
        tab.page().setViewportSize(320, 568);
        return tab.page().evaluate("""
                () => {
                  const media = [...document.styleSheets].flatMap(sheet => [...sheet.cssRules])
                      .filter(rule => /pointer: ?coarse/.test(rule.conditionText)).map(rule => rule.media);
                  media.forEach(list => list.appendMedium('all'));
                  const faults = (%s)(true);
                  media.forEach(list => list.deleteMedium('all'));
                  return faults;
                }""".formatted(OUT_OF_REACH));
    }

    private Object axe() {
        if (tab.page().evaluate("'axe' in window").equals(false)) {
            tab.page().evaluate(contentOf(AccessibilityIT.class.getResource("/axe.min.js"), UTF_8));
        }
        return tab.page().evaluate(VIOLATIONS);
    }

    private void note(String stop, Object found) {
        ((List<?>) found).forEach(fault -> faults.add(stop + ": " + fault));
    }
}
