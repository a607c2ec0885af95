package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fourinarow.app.browser.Legibility.LONG_NAME;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import fourinarow.play.messages.MessageFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every kind of results, and the first screen at its fullest: in every language, and the longest at other sizes. */
class CrowdedScreensIT extends OnlineTest {
    private static final String WON = Saves.RED_TO_WIN + "1";
    private static final String LOST = Saves.YELLOW_THREATENS + "52";
    private static final int[][] SMALLEST = {{320, 568}};
    private static final int[][] SIZES = {{320, 568}, {568, 320}, {844, 390}, {390, 844}};
    private static final String HELPED = "{\"helped\": true}";
    private static final String PAIR = """
            {"red": {"name": "%s", "warned": false, "face": "fox"},
             "yellow": {"name": "Bob", "warned": false, "face": "owl"}}""".formatted(LONG_NAME);

    /** The page follows a language as if another tab had chosen it, which is far quicker than a reload. */
    private static final String SPEAK = """
            language => {
              localStorage['four.settings.page'] = JSON.stringify({version: 1, sound: false, theme: 'system', language});
              localStorage.removeItem('four.reminded.backup');
              dispatchEvent(new Event('focus'));
            }""";

    private static final String IS_IN_VIEW = "sign => sign.getBoundingClientRect().bottom <= innerHeight";

    private final List<String> faults = new ArrayList<>();

    /** A finished game, and the result that was recorded for it, if any. */
    record Finished(String name, List<Map.Entry<String, String>> saves) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Finished> finishedGames() {
        var match = Saves.match("easy", WON);
        var win = result("easy", WON, "red-wins");
        String perfect = "{\"perfect\": true}";
        String fair = "{\"given\": 2, \"repeated\": false}";
        return List.of(
                new Finished("win", List.of(match, win)),
                new Finished("helped", List.of(Saves.with(match, HELPED), Saves.with(win, HELPED))),
                new Finished("undone", List.of(Saves.with(match, HELPED), result("easy", LOST, "yellow-wins"))),
                new Finished("loss", List.of(Saves.match("easy", LOST), result("easy", LOST, "yellow-wins"))),
                new Finished("prize", List.of(match, win, Saves.result("earlier", 0, "medium", WON, "red-wins"))),
                new Finished(
                        "losses",
                        List.of(
                                Saves.match("hard", LOST),
                                result("hard", LOST, "yellow-wins"),
                                Saves.result("earlier", 0, "hard", LOST, "yellow-wins"))),
                new Finished("draw", List.of(Saves.match("easy", Saves.DRAW), result("easy", Saves.DRAW, "draw"))),
                new Finished(
                        "triumph",
                        List.of(
                                Saves.with(Saves.match("crazy", WON), perfect),
                                Saves.with(result("crazy", WON, "red-wins"), perfect))),
                new Finished("practice", List.of(Saves.with(Saves.match("medium", WON), "{\"from\": \"12\"}"))),
                new Finished(
                        "pair",
                        List.of(
                                Saves.with(Saves.match("two-players", WON), PAIR, fair),
                                Saves.with(
                                        result("two-players", WON, "red-wins"),
                                        "{\"red\": \"%s\", \"yellow\": \"Bob\"}".formatted(LONG_NAME),
                                        fair))));
    }

    @AfterEach
    void allWasLegible() {
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("finishedGames")
    void theResultsOfAGameOnThisDeviceFit(Finished game) throws IOException {
        GamePage tab = blank(phone());
        game.saves().forEach(tab::seed);

        check(tab.visit(url() + "?ended=saved"), game.name(), tab.part("undo-ending"));
    }

    @Test
    void theAdviceToBackUpFitsAndLeavesTheOutcomeInView() throws IOException {
        GamePage tab = blank(phone()).seed(Saves.match("easy", LOST));
        tab.seed(Saves.result("saved", 3, "easy", LOST, "yellow-wins"));
        for (String id : List.of("a", "b")) {
            tab.seed(Saves.result(id, 1, "easy", Saves.DRAW, "draw"));
        }

        check(tab.visit(url() + "?ended=saved"), "advice", tab.notices());
    }

    @Test
    void theUnfinishedGamesFitOnTheFirstScreen() throws IOException {
        GamePage tab = blank(phone())
                .seed(Saves.match("a", "hard", "red", "44"))
                .seed(Saves.with(Saves.match("b", "medium", "red", "4455"), "{\"from\": \"44\"}"))
                .seed(Saves.match("c", "two-players", "red", "445566"))
                .seed(Saves.with(Saves.match("d", "two-players", "red", "4455"), "{\"from\": \"44\"}"));

        check(tab.visit(url()), "unfinished", tab.part("games"));
    }

    @Test
    void anOnlineSeriesFitsWithItsClocksAnOfferAndAWatcher() throws IOException {
        String terms = "{\"version\":1,\"pace\":\"day-a-move\",\"fair\":false,\"reactions\":true,\"alerts\":false}";
        invite(blank(phone()).seed(Map.entry("four.online.own", terms)), url());
        join(phone(), LONG_NAME);
        GamePage watcher = blank(phone()).visit(link).awaitStatus("You are watching");
        play(WON);
        ann.press("Play again");
        bob.press("Play again").awaitMoves("");

        speak(ann, "ar");
        assertThat(ann.part("clock").first()).hasCSS("direction", "rtl");
        check(ann, "series", ann.part("resign"));

        bob.press("Resign").part("confirm").click();
        bob.press("Play again");
        check(ann, "offered", ann.page().locator(".footnote[data-offer]"));
        check(bob, "offering", bob.part("again"));
        check(watcher, "watcher", watcher.part("outcome"));
    }

    private static Map.Entry<String, String> result(String kind, String moves, String outcome) {
        return Saves.result("saved", 1, kind, moves, outcome);
    }

    /** {@code sign} shows that the scene is there, and must need no scrolling. */
    private void check(GamePage tab, String scene, Locator sign) throws IOException {
        String longest = Legibility.longestLanguage();
        for (String language : Legibility.askedForOr(MessageFile.languages())) {
            speak(tab, language);
            for (int[] size : language.equals(longest) ? SIZES : SMALLEST) {
                tab.page().setViewportSize(size[0], size[1]);
                sign.waitFor();
                if (sign.evaluate(IS_IN_VIEW).equals(false)) {
                    faults.add("%s %s-%d: needs scrolling".formatted(language, scene, size[0]));
                }
                faults.addAll(Legibility.faults(tab, language, scene + "-" + size[0]));
            }
        }
    }

    private static void speak(GamePage tab, String language) {
        tab.page().evaluate(SPEAK, language);
        tab.page()
                .waitForFunction("language => document.documentElement.lang === language && probe.isDrawn()", language);
    }
}
