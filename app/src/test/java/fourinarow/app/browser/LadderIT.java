package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The ladder, the rating and two players with names. */
class LadderIT extends BrowserTest {
    @Test
    void anyRungCanBePlayedAndAReloadKeepsIt() {
        GamePage tab = open(phone());
        tab.named(AriaRole.LINK, "Ladder").click();
        tab.page().getByRole(AriaRole.RADIO).nth(6).check();
        tab.press("Play Fox").drop("4").awaitDiscs(2).awaitStatus("Fox played");
        assertThat(tab.probe().questions().get(0)).contains("FOX");
        assertThat(tab.reload().press("Continue").part("yellow")).containsText("Fox");
    }

    @Test
    void aWinEarnsStarsLeadsUpTheLadderAndLeavesTheBoardWhereItWas() {
        GamePage tab = continued(phone(), "easy", Saves.RED_TO_WIN);
        double top = tab.board().boundingBox().y;
        assertThat(tab.part("standing")).isHidden();

        tab.drop("1").awaitResults("You beat Bunny!").awaitStatus("Bunny: I missed that tower!");

        assertThat(tab.board().boundingBox().y).isEqualTo(top);
        assertThat(tab.named(AriaRole.IMG, "2 of 3 stars")).isVisible();
        assertThat(tab.part("results")).not().containsText("Rating");
        assertThat(tab.part("suggestion")).containsText("Jump to Cat");
        assertThat(tab.press("Next: Frog").awaitMoves("").part("yellow")).containsText("Frog");
        assertThat(tab.enter("New game").part("opponent")).hasText("Frog");
        assertThat(tab.goTo("Ladder").part("chosen")).hasText("Next: Frog");
    }

    @Test
    void aSettledRatingChangesOnlyBesideTheEndingThatCounted() {
        GamePage tab = blank(phone())
                .seed(Saves.match("medium", Saves.RED_TO_WIN))
                .visit(url())
                .storeResults(30, "medium")
                .reload();

        tab.press("Continue").drop("1").awaitResults("You beat Panda!");
        assertThat(tab.part("change")).containsText("+");

        tab.press("Undo").drop("1").awaitResults("You beat Panda!");
        assertThat(tab.part("footnote")).containsText("Not rated");
        assertThat(tab.part("change")).isHidden();
    }

    @Test
    void aSecondLossOffersTheLessonThatFitsIt() {
        GamePage tab = blank(phone())
                .seed(Saves.result("lost", 1, "hard", Saves.YELLOW_THREATENS + "52", "yellow-wins"))
                .seed(Saves.match("hard", Saves.YELLOW_THREATENS))
                .visit(url());

        tab.press("Continue").drop("5").awaitResults("Bear wins");
        assertThat(tab.page().locator("main [data-primary]:visible")).hasText("Review game");
        tab.page().getByText("Lesson: Blocking").click();
        assertThat(tab.page()).hasURL(Pattern.compile("learn=blocking"));
    }

    @Test
    void starsEarnALookThatIsKeptAndTheOpponentsCanBeSilenced() {
        GamePage tab = blank(phone())
                .seed(Saves.result("won", 1, "easy", Saves.RED_TO_WIN + "1", "red-wins"))
                .seed(Saves.match("medium", Saves.RED_TO_WIN))
                .visit(url());

        tab.press("Continue").drop("1").part("prize").click();
        assertThat(tab.reload().page().locator("html")).hasAttribute("data-look", "meadow");
        assertThat(tab.part("last-words")).isVisible();

        assertThat(tab.goTo("Settings").radio("Walnut 10 stars")).isDisabled();
        tab.press("Opponents talk").page().goBack();
        assertThat(tab.awaitResults("You beat").part("last-words")).isHidden();
    }

    @Test
    void progressNamesTheCommonestErrorAndLeadsToItsPuzzles() {
        GamePage tab = blank(phone())
                .seed(Saves.result("lost", 1, "easy", Saves.YELLOW_THREATENS + "52", "yellow-wins"))
                .visit(url() + "?history");
        assertThat(tab.part("habit")).hasText("Oversight");
        tab.named(AriaRole.LINK, "Practise your mistakes").click();
        tab.awaitMoves(Saves.YELLOW_THREATENS);
    }

    @Test
    void twoWithNamesSwapColoursAndKeepTheirScore() {
        GamePage tab = open(phone());
        tab.radio("2 Players").check();
        tab.press("Names, faces and help").part("name").first().fill("<b>Mia");
        tab.part("name").last().fill("Dad");
        tab.press("Done").press("Play").drop("1212121").awaitResults("<b>Mia wins");

        tab.press("Play again").awaitStatus("Dad’s turn").drop("12121232").awaitResults("<b>Mia wins");
        assertThat(tab.part("yellows")).hasText("<b>Mia");
        assertThat(tab.part("losses")).hasText("2");
    }
}
