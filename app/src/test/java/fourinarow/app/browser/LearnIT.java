package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.rules.Replay;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The course and the trainer. */
class LearnIT extends BrowserTest {
    @Test
    void aBeginnerTakesTheFirstLessonWithAMistakeAndIsOfferedTheSecond() {
        GamePage tab = open(phone()).goTo("Learn");
        tab.named(AriaRole.LINK, "Start the lesson").click();
        tab.awaitStatus("Step 1 of 4").next().next().next().enter("Your turn");
        tab.awaitStatus("You have three side by side")
                .keys("1")
                .awaitStatus("Look for three of your discs")
                .press("Try again");
        for (int step = 1; step <= 4; step++) {
            tab.keys("" + Tactics.wins(Replay.of(tab.moves()).board()).get(0).number())
                    .awaitStatus("Solved")
                    .enter(step < 4 ? "Next task" : "Go on");
        }
        assertThat(tab.reload().part("next-title")).hasText("Mind the gap");
    }

    @Test
    void aDemonstrationOutlastsAReloadAndCanBeSeenAgainFromATaskAndBackLeavesTheLesson() {
        GamePage tab = blank(desktop()).visit(url() + "?learn");
        tab.page().locator("a[href$='=seven']").click();
        tab.awaitStatus("Step 1 of 4")
                .keys("ArrowRight", "Enter", "ArrowLeft")
                .awaitStatus("Step 2 of 4. Five discs make a 7");
        tab.reload().awaitStatus("Step 2 of 4").probe().keepRealTime();
        String seven = tab.moves();
        tab.press("Again").awaitMoves(seven.substring(0, seven.length() - 1)).awaitMoves(seven);

        String second = tab.press("Skip")
                .awaitStatus("Red to play")
                .press("Skip")
                .awaitStatus("Yellow to play")
                .moves();
        tab.reload().awaitMoves(second).press("Watch again").awaitStatus("Step 1 of 4");
        tab.press("Skip").awaitMoves(second).page().goBack();
        assertThat(tab.part("next-title")).isVisible();
        tab.visit(url() + "?learn=seven&step=99").awaitStatus("Step 4 of 4");
    }

    @Test
    void theTrainerShowsANewMoveRefusesAnotherAndEndsInAGameToFinish() {
        GamePage tab = blank(phone()).visit(url() + "?train").awaitStatus("Red can always win");
        for (int step = 2; step <= 6; step++) {
            tab.page().keyboard().press("ArrowRight");
            tab.awaitStatus("Step " + step + " of 6");
        }
        assertThat(tab.part("branches")).containsText("Column 1 or 7 0 of");
        tab.press("Train today’s moves").awaitStatus("Play column 4");
        tab.keys("1").awaitStatus("After column 1, Yellow").awaitMoves("");
        tab.keys("4").awaitMoves("44");
        while (!tab.button("Finish the game").isVisible()) {
            tab.keys("" + (tab.cells("[data-mark=best]").get(0).charAt(0) - 'a' + 1))
                    .probe()
                    .awaitRest();
        }
        String line = tab.moves();
        tab.press("Finish the game").awaitMoves(line).awaitStatus("Red to play and win");
        assertThat(tab.goTo("Learn").part("standing")).containsText(line.length() / 2 + " of ");
    }

    @Test
    void aReviewLeadsToTheLessonForItsError() {
        GamePage tab = blank(phone()).visit(url() + "?review=54443&as=red");
        assertThat(tab.button("Next")).isVisible();
        tab.probe().awaitRest();
        while (tab.awaitScreen().button("Next").isVisible()) {
            tab.next();
        }
        tab.named(AriaRole.LINK, "Lesson: Answer on top").click();
        assertThat(tab.part("caption")).containsText("Answer on top");
    }

    @Test
    void analysisMarksTheRepertoiresMoveInAMirroredLineAndGivesOwnResults() {
        GamePage tab = blank(desktop())
                .seed(Saves.result("won", 1, "hard", "4444415", "red-wins"))
                .visit(url() + "?pos=444447");
        assertThat(tab.part("notes"))
                .hasText("The trainer teaches column 3 (ringed). Your games from here: 1 won, 0 lost, 0 drawn.");
    }

    @Test
    void onlyTheFirstUnaidedWinAgainstCrazyIsTheTriumph() {
        GamePage tab = blank(desktop())
                .seed(againstPerfectPlay("first"))
                .visit(url())
                .press("Continue")
                .drop("1")
                .awaitResults("You beat perfect play!");
        tab.seed(againstPerfectPlay("second"))
                .visit(url())
                .press("Continue")
                .drop("1")
                .awaitResults("You beat Robot!");
    }

    private static Map.Entry<String, String> againstPerfectPlay(String id) {
        Map.Entry<String, String> save = Saves.match(id, "crazy", "red", Saves.RED_TO_WIN);
        return Map.entry(save.getKey(), save.getValue().replace("}", ",\"perfect\":true}"));
    }
}
