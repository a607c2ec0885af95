package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class StudyIT extends BrowserTest {
    private static final String NOTE = "<b>Mine</b> {really}";
    private static final String TEXT = "[Event \"Tower\"]\n\n1. d1 d2 {a note} (1... c1 2. d2) 2. d3";

    private GamePage pasted(GamePage tab, String text) {
        tab.visit(url() + "?pos=").press("Paste").part("field").fill(text);
        return tab.press("Analyse");
    }

    private GamePage withClipboard() {
        return blank(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
    }

    private static String copied(GamePage tab, String button) {
        assertThat(tab.enter(button).part("message")).hasText("Copied.");
        return (String) tab.page().evaluate("navigator.clipboard.readText()");
    }

    private static Locator cell(GamePage tab, String name) {
        return tab.page().locator(".cells [aria-label^=" + name + "]");
    }

    @Test
    void linesAndRemarksSurviveLeavingAndAReloadAndADeletionIsUndone() {
        GamePage tab = blank(phone())
                .visit(url() + "?pos=44")
                .keys("5", "ArrowLeft", "1")
                .press("Edit");
        tab.part("field").fill(NOTE);
        cell(tab.press("Mistake").press("Mark cells"), "b2").click();
        tab.goTo("Help").reload().goTo("Analyse").awaitMoves("441");
        assertThat(tab.part("tree")).containsText("a1?" + NOTE);
        assertThat(tab.cells("[data-mark=marked]")).containsExactly("b2");

        tab.keys("ArrowUp").awaitMoves("445").keys("ArrowDown").awaitStatus("Side line. Mistake. " + NOTE);
        tab.press("Delete from here")
                .awaitMoves("44")
                .press("Undo")
                .awaitMoves("441")
                .press("Make main line");
        assertThat(tab.press("Share").named(AriaRole.TEXTBOX, "Text to share"))
                .hasValue("1. d1 d2 2. a1? {[%csl Gb2] <b>Mine</b> {really\\}} (2. e1)");
    }

    @Test
    void aStudyTravelsAsAFileAndInAFragmentThatNoServerSees() throws IOException {
        GamePage author = pasted(withClipboard(), TEXT).press("Share");
        String link = copied(author, "Copy link");
        Download file = author.page().waitForDownload(() -> author.enter("Save file"));
        assertThat(file.suggestedFilename()).isEqualTo("Tower.pgn");
        assertThat(Files.readString(file.path())).isEqualTo(TEXT + "\n");
        assertThat(link).startsWith(url() + "?study#");

        GamePage reader = blank(desktop()).visit(link).keys("End").awaitMoves("444");
        assertThat(reader.page().url()).startsWith(url() + "?study#");
        assertThat(reader.saved().keySet()).noneMatch(key -> key.startsWith("four.study."));
        reader.visit(url() + "?studies")
                .press("Paste")
                .page()
                .locator("[type=file]")
                .setInputFiles(file.path());
        assertThat(reader.part("message")).containsText("A study of 5 moves");
        assertThat(reader.press("Analyse").part("name")).hasText("Tower");
        reader.visit(link.substring(0, link.length() - 12)).awaitStatus("The end of the link is missing.");
    }

    @Test
    void pastTheLengthOfALinkTheFileIsOffered() {
        GamePage tab =
                pasted(blank(desktop()), "1. d1 {" + "long ".repeat(900) + "}").press("Share");
        assertThat(tab.part("message")).containsText("Send it as a file");
        assertThat(tab.button("Copy link")).isHidden();
    }

    @Test
    void aSignTypedWithShiftMarksTheMoveAndDropsNoDisc() {
        GamePage tab = blank(desktop()).visit(url() + "?pos=44").keys("Shift+Digit1");
        assertThat(tab.part("tree")).containsText("d2!");
        tab.awaitMoves("44").keys("Delete").awaitMoves("4");
    }

    @Test
    void aSecondTabShowsWhatTheFirstAddsAndAddsToIt() {
        GamePage first = pasted(blank(desktop()), TEXT);
        GamePage second = first.secondTab();
        first.drop("1");
        assertThat(second.part("tree")).containsText("a1");
        second.drop("7");
        assertThat(first.part("tree")).containsText("g1");
        assertThat(first.saved().keySet())
                .filteredOn(key -> key.startsWith("four.study."))
                .hasSize(1);
    }

    @Test
    void aPupilSolvesAnExerciseFromItsLinkWithoutSeeingTheAnswers() {
        GamePage teacher = pasted(withClipboard(), TEXT).press("Train these lines");
        GamePage pupil = blank(phone()).visit(copied(teacher, "Copy exercise link"));
        assertThat(pupil.keys("1").part("headline")).hasText("Try again");
        assertThat(pupil.page().locator("[data-mark=best], .scores, [data-part=out]:visible"))
                .hasCount(0);
        pupil.drop("4")
                .awaitMoves("44")
                .drop("4")
                .enter("Next line")
                .drop("4")
                .awaitMoves("43")
                .drop("4");
        assertThat(pupil.part("text")).containsText("You found 2 of 3 moves at the first try.");
    }

    @Test
    void trainingPointsOutAMoveThatGivesUpTheResultAndLeadsToIt() {
        GamePage tab = pasted(blank(desktop()), "[Event \"Slip\"] 1. d1 d2 2. e1")
                .press("Train these lines")
                .press("Start training");
        assertThat(tab.part("audit-standing")).hasText("1 of your moves throws away a win or a draw:");
        tab.drop("4").named(AriaRole.LINK, "2. e1").click();
        assertThat(tab.awaitMoves("445").saved()).containsKey("four.recall.line-4");
    }

    @Test
    void aPositionIsSetUpOnAnyBoardAndPlayedFromWithNoHistory() {
        GamePage tab = blank(desktop()).visit(url() + "?place").choose("pop-out");
        cell(tab, "d2").click();
        assertThat(tab.part("state")).hasText("The disc at d2 has nothing under it.");
        cell(tab, "d1").click();
        cell(tab, "d3").click();
        assertThat(tab.reload().press("Analyse").button("Step back")).isDisabled();
        tab.press("Play from here").start("Easy").enter("Got it").keys("4");
        assertThat(tab.part("outcome")).containsText("You beat");
    }

    @Test
    void aReviewBecomesAStudyInOnePress() {
        GamePage tab = blank(desktop()).visit(url() + "?review=1213141").press("Save as study");
        assertThat(tab.part("tree")).containsText("Missed block.");
        assertThat(tab.visit(url() + "?studies").part("named")).containsText("A reviewed game");
    }
}
