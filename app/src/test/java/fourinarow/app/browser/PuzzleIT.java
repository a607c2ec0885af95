package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class PuzzleIT extends BrowserTest {
    /** Yellow draws with 2 or 5, and 7 lands under a threat. */
    private static final String DRAWN = "55466554422442623";

    private final Solver solver = new Solver(4);

    @Test
    void aPuzzleIsSolvedByTouchAndBackLeadsToTheListWithItsProgress() {
        GamePage tab = blank(phone()).visit(url());
        tab.named(AriaRole.LINK, "Puzzles").tap();
        tab.named(AriaRole.LINK, "All puzzles").tap();
        series(tab, "Win in 3").tap();
        tab.awaitStatus("to play and win in 3");

        solve(tab, column -> tab.column(column).tap());
        tab.press("Next puzzle");
        assertThat(caption(tab)).containsText("Puzzle 2 of");
        String second = tab.moves();
        tab.reload().awaitMoves(second).press("Skip");
        assertThat(caption(tab)).containsText("3 of");

        tab.page().goBack();
        assertThat(series(tab, "Win in 3")).containsText(Pattern.compile("\\D1 of \\d+ solved"));
        assertThat(tab.page().getByText("1 at the first try")).isVisible();
        series(tab, "Win in 3").tap();
        tab.awaitMoves(second);
    }

    @Test
    void byKeyboardAWrongMoveIsRefutedAndTakenBackAndEitherGoodMoveIsAccepted() {
        GamePage tab = blank(desktop());
        tab.page()
                .addInitScript(
                        "localStorage.setItem('four.mistake.%1$s', '{\"version\":1,\"moves\":\"%1$s\",\"winning\":false,\"at\":1}')"
                                .formatted(DRAWN));
        tab.visit(url() + "?puzzles=all");
        series(tab, "Your own mistakes").press("Enter");
        tab.awaitStatus("Yellow to play and defend");

        tab.keys("7");
        tab.awaitStatus("Not that one. Step 1 of 2. Column 7 lands right under Red’s threat");
        assertThat(tab.page().locator("[data-mark=red-threat]")).hasAttribute("data-cell", "g2");
        tab.keys("Tab", "Tab", "Enter");
        assertThat(tab.page().locator("[data-mark=red-step]")).hasAttribute("data-cell", "g2");
        tab.keys("Tab", "Enter");
        tab.awaitMoves(DRAWN);
        tab.keys("5");
        tab.awaitStatus("Solved. Column 5").reload().awaitMoves(DRAWN);
        tab.keys("2");
        tab.awaitStatus("Solved. Column 2").press("More puzzles");
        assertThat(series(tab, "Your own mistakes")).containsText("None due today · 0 of 1 known");
    }

    @Test
    void theDailyPuzzleFollowsTheLocalDateAndBuildsAStreak() {
        GamePage tokyo = daily(blank(desktop().setTimezoneId("Asia/Tokyo")), "2027-03-01T00:30:00+09:00");
        GamePage lima = daily(blank(desktop().setTimezoneId("America/Lima")), "2027-03-01T23:30:00-05:00");
        String first = tokyo.moves();
        lima.awaitMoves(first);

        tokyo.press("Hint").next();
        assertThat(tokyo.page().locator("[data-mark=best]")).isVisible();
        solve(tokyo, column -> tokyo.keys("" + column));
        tokyo.page().clock().setSystemTime("2027-03-02T08:00:00+09:00");
        tokyo.probe().setHidden(false);
        Assertions.assertThat(tokyo.awaitStatus("to play and").moves()).isNotEqualTo(first);
        tokyo.part("all").click();
        assertThat(tokyo.page().getByText("Streak: 1 day.")).isVisible();
    }

    @Test
    void aLinkToNoPuzzleOpensTheList() {
        GamePage tab = blank(desktop());
        for (String query : new String[] {"?puzzles=%3Cb%3E", "?puzzles=mistakes"}) {
            assertThat(series(tab.visit(url() + query), "The only safe move")).isVisible();
        }
    }

    private static GamePage daily(GamePage tab, String time) {
        tab.page().clock().setSystemTime(time);
        return tab.visit(url() + "?puzzles=daily").awaitStatus("to play and");
    }

    /** Plays best moves until the screen says that the puzzle is solved. */
    private void solve(GamePage tab, IntConsumer drop) {
        Locator solved = tab.named(AriaRole.HEADING, "Solved");
        while (!solved.isVisible()) {
            Replay game = Replay.of(tab.moves());
            Position position = game.classic().orElseThrow().position();
            Move best = Move.drop(
                    solver.bestColumn(position, Column.ALL, Long.MAX_VALUE).orElseThrow());
            drop.accept(best.number());
            assertThat(solved.or(tab.page().locator("[data-open][data-moves^='" + game.play(best) + "']")))
                    .isVisible();
        }
    }

    private static Locator series(GamePage tab, String name) {
        return tab.page().getByRole(AriaRole.LINK).filter(new Locator.FilterOptions().setHasText(name));
    }

    private static Locator caption(GamePage tab) {
        return tab.page().locator("[data-part=caption]");
    }
}
