package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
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
    void aWinEarnsStarsAndARatingOffersTheNextAndLeavesTheBoardWhereItWas() {
        GamePage tab = continued(phone(), "medium", Saves.RED_TO_WIN);
        double top = tab.board().boundingBox().y;
        tab.drop("1").awaitResults("You beat Panda!");
        assertThat(tab.board().boundingBox().y).isEqualTo(top);
        assertThat(tab.named(AriaRole.IMG, "2 of 3 stars")).isVisible();
        assertThat(tab.part("change")).containsText("+");

        assertThat(tab.press("Next: Fox").awaitMoves("").part("yellow")).containsText("Fox");
        assertThat(tab.goTo("Progress").part("rating")).containsText("Rating");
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
