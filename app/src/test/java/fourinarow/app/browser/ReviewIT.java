package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The hint, the review and the history. */
class ReviewIT extends BrowserTest {
    /** Yellow's move 30, in column 2, turns a draw into a loss. Column 1 or 7 holds. */
    private static final String GAME = "563444466124334352652335665512221111777";

    private static final String TURNED = "Red gets two threats at once";

    @Test
    void aHintMarksABestColumnAndGivesItsReason() {
        GamePage game = blank(phone())
                .visit(url() + "?from=4455")
                .start("Hard")
                .press("Hint")
                .awaitStatus("Look at the rings");
        assertThat(game.page().locator("[data-mark=best]")).hasCount(0);
        game.press("Hint").awaitStatus("With column 3, Red has two threats at once");
        assertThat(game.page().locator("[data-mark=best]")).hasAttribute("data-cell", Pattern.compile("[cf]1"));
        game.drop("3");
        assertThat(game.page().locator("[data-mark=best]")).hasCount(0);
    }

    @Test
    void aReasonIsSteppedThroughByKeysAndItsDiscsToComeAreNeverReal() {
        GamePage game =
                blank(desktop()).visit(url() + "?review=4455667").awaitStatus("Step 1 of 4. Yellow played column 5");
        Assertions.assertThat(game.cells("[data-dim]")).containsExactly("d2");
        game.keys("ArrowRight", "ArrowRight")
                .awaitStatus("makes four along row 1")
                .awaitMoves("4455");
        Assertions.assertThat(game.cells("[data-mark$=step]")).containsExactly("c1", "b1", "f1");
        Assertions.assertThat(game.page().evaluate("document.getAnimations().length"))
                .isEqualTo(0);
        game.keys("ArrowLeft").awaitStatus("Step 2 of 4").press("Previous step").awaitStatus("Step 1 of 4");
        assertThat(game.button("Next")).isFocused();
    }

    @Test
    void discsToComeFallInTurn() {
        GamePage game = blank(desktop().setReducedMotion(ReducedMotion.NO_PREFERENCE))
                .visit(url() + "?review=4455667")
                .awaitStatus("Step 1 of 4")
                .next()
                .next();
        Assertions.assertThat(game.page()
                        .locator("[data-mark$=step][data-falling] use")
                        .evaluateAll("discs => discs.map(disc => getComputedStyle(disc).animationDelay)"))
                .isEqualTo(List.of("0s", "0.4s"));
    }

    @Test
    void inALostPositionOnlyAColumnThatKeepsTheChancesSolvesTheMomentAndItsPuzzle() {
        GamePage game = blank(phone())
                .visit(url() + "?review=4443444513553355221235&as=red")
                .awaitStatus("Yellow gets a line along row 5");
        game.press("Try again").awaitDiscs(16).drop("2").awaitStatus("Another column does clearly better");
        game.press("Try again").awaitDiscs(16).drop("1").awaitStatus("Column 1 keeps your chances");
        game.visit(url() + "?puzzles=mistakes&id=4443444513553355").awaitStatus("keep the best chances");
        game.drop("2").awaitStatus("Not that one").press("Try again").drop("1").awaitStatus("Solved");
    }

    @Test
    void aPlanIsDrawnAndCanBeAttacked() {
        GamePage game =
                blank(phone()).visit(url() + "?review=54443&as=red").awaitStatus("Yellow can just answer on top");
        game.next().next().next();
        assertThat(game.board().locator("[data-mark=twin]")).hasCount(2);
        game.next()
                .next()
                .press("Try to break it")
                .drop("1")
                .awaitMoves("54443411")
                .drop("3")
                .awaitMoves("5444341135");
    }

    @Test
    void theMomentsLeadThroughTheGameAndEveryVerdictIsOneStepAway() {
        GamePage game =
                blank(phone()).visit(url() + "?review=444435556675455347112").awaitStatus("Missed block");
        assertThat(game.part("moments").locator("button")).hasCount(3);
        game.part("moments").locator("button").last().click();
        game.awaitStatus("Red").press("All moves").press("To the end").press("Step back");
        assertThat(game.part("chip")).hasText("Oversight");
        assertThat(game.page().locator(".scores [data-played]")).containsText("Loss");
        assertThat(game.page().locator(".moves [aria-current=true]")).hasAttribute("data-label", "Oversight");
    }

    @Test
    void tryAgainRefusesALosingMoveAndAcceptsOneThatHolds() {
        GamePage game = blank(desktop()).visit(url() + "?review=" + GAME + "&move=30");
        game.press("Try again").awaitDiscs(29).drop("2").awaitStatus("Not that one");
        game.press("Try again").awaitDiscs(29).drop("7").awaitStatus("Yes, that works");
    }

    @Test
    void aReviewLeavesItsAccuracyForHistory() {
        GamePage game = blank(desktop())
                .seed(Saves.result("won", 1, "hard", "4455667", "red-wins"))
                .visit(url() + "?review=won");
        assertThat(game.part("progress")).containsText("accuracy");
        String percent = game.part("progress").textContent().replace("Your accuracy ", "");

        game.probe().holdAnswers();

        assertThat(game.goTo("Progress").part("accuracy")).hasText(percent);
    }

    @Test
    void aFinishedGameIsReviewedFromItsResultsAndFromHistoryAndBackRetracesTheWay() {
        GamePage game =
                open().start("2 Players").drop("4455667").press("Review game").awaitStatus(TURNED);
        assertThat(game.page().locator(".graph div")).hasCount(7);
        assertThat(game.press("All moves").page().locator(".moves [data-label]"))
                .hasCount(7);
        game.press("To the start")
                .awaitMoves("4")
                .press("Analyse")
                .awaitStatus("Red wins in 20")
                .page()
                .goBack();
        game.awaitStatus("Move 1 · Red").page().goBack();
        assertThat(game.button("Play again")).isVisible();

        game.named(AriaRole.LINK, "Progress").click();
        Locator row = game.page().locator(".games a");
        assertThat(row).containsText("Red won · 2 Players · 7 moves");
        row.click();
        game.awaitStatus(TURNED);
    }

    @Test
    void historyListsAGameWhoseTimeIsInNoCalendar() {
        GamePage game = blank(desktop())
                .seed(Saves.result("won", 9_000_000_000_000_000L, "hard", "4455667", "red-wins"))
                .visit(url() + "?history");

        assertThat(game.part("games")).containsText("Bear (Hard) · 7 moves");
    }

    @Test
    void historyCountsEveryLevelPlotsAccuracyAndShowsMoreOnRequest() {
        GamePage game = open();
        game.page().evaluate("""
                () => {
                  for (let at = 1; at <= 25; at++) {
                    const result = {version: 1, at, kind: 'hard', side: at > 5 ? 'red' : 'yellow'};
                    localStorage['four.result.' + at] =
                        JSON.stringify({...result, moves: '4455667', outcome: 'red-wins', helped: false});
                    localStorage['four.accuracy.' + at] = JSON.stringify({version: 1, kept: 3, choices: 4});
                  }
                }""");
        game.reload().named(AriaRole.LINK, "Progress").click();
        assertThat(game.named(AriaRole.ROW, "Bear Hard 20 5 0 80% 20 20")).isVisible();
        assertThat(game.page().locator(".games a")).hasCount(20);
        assertThat(game.press("Show more").page().locator(".games a").last()).containsText("Lost");
        assertThat(game.page().locator("[data-part=trend]"))
                .containsText("75% of the time when it mattered, over your last 25 games");
    }

    @Test
    void aLinkWithoutAGameNamesTheCause() {
        GamePage game = blank(desktop());
        assertThat(game.visit(url() + "?review=abc123").part("cause")).containsText("not saved in this browser");
        assertThat(game.visit(url() + "?review=44556671").part("cause")).containsText("Move 8 comes after the end");
    }
}
