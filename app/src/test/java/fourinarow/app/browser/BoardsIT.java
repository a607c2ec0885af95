package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import fourinarow.app.browser.Pointer.Point;
import fourinarow.engine.rules.Replay;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Other boards and Pop Out. Their rules and their words are tested without a browser. */
class BoardsIT extends OnlineTest {
    @Test
    void nineColumnsTakeTapsAt320PixelsAndTheGameIsExplainedOnceSavedAndCountedByItself() {
        GamePage tab = open(phone().setViewportSize(320, 568)).choose("wide").start("2 Players");
        assertThat(tab.page().getByRole(AriaRole.DIALOG)).containsText("9 columns and 7 rows");
        tab.enter("Got it");
        Pointer finger = new Pointer(tab);
        for (int column : new int[] {9, 1, 8, 1}) {
            finger.after(600).tap(Point.middleOf(tab.column(column)));
        }

        tab.awaitMoves("9181").reload().press("Continue");
        assertThat(tab.page().getByRole(AriaRole.DIALOG)).hasCount(0);
        assertThat(tab.board().locator("td")).hasCount(63);
        tab.drop("716").awaitResults("Red wins").press("Review game");
        assertThat(tab.part("headline")).hasText("Missed block");

        tab.goTo("Progress");
        assertThat(tab.part("two-players")).containsText("Red 1");
        tab.part("rules").selectOption("7x6");
        assertThat(tab.part("two-players")).hasCount(0);
    }

    @Test
    void aPopTakesAPullOrTwoPressesAndUndoPutsTheDiscBack() {
        GamePage tab = open(phone())
                .choose("pop-out")
                .start("2 Players")
                .enter("Got it")
                .drop("4453");
        Pointer finger = new Pointer(tab);
        Point handle = Point.middleOf(tab.button("Pop column 4"));
        assertThat(tab.button("Pop column 3")).hasCount(0);

        finger.tap(handle);
        assertThat(tab.button("Pop column 4")).hasAttribute("aria-pressed", "true");
        finger.after(600).tap(handle);
        Assertions.assertThat(tab.awaitMoves("4453p4").cells(".disc[data-side=yellow]"))
                .containsExactlyInAnyOrder("c1", "d1");

        tab.enter("Undo").awaitMoves("4453");
        finger.after(600)
                .press(handle)
                .slide(new Point(handle.x(), handle.y() + 30))
                .lift();
        tab.awaitMoves("4453p4").awaitStatus("Red popped column 4.");
    }

    @Test
    void theComputerPlaysPopOutToItsEndAndGivesAHint() {
        GamePage tab = open().choose("pop-out").start("Crazy", "Go second").enter("Got it");
        tab.page().locator("[data-moves][data-open]").waitFor();
        assertThat(tab.press("Hint").part("hint-text")).containsText(".");

        for (Replay game = awaitTurn(tab); !game.isOver(); game = awaitTurn(tab)) {
            tab.make(game.board().legalMoves().get(0).toString());
        }

        tab.awaitResults("Robot wins");
    }

    @Test
    void friendsPlayPopOutOnABoardOfTheirOwnThroughAFullBoardAndARepetition() {
        ann = open();
        ann.part("rules").click();
        ann.part("columns").last().fill("4");
        ann.part("rows").fill("4");
        ann.part("pop").check();
        ann.enter("Done").start("Online");
        link = invitation().inputValue();
        join(phone(), "Bob");
        ann.enter("Got it");
        bob.enter("Got it");

        playOnline("4x4-pop.1321323432124414=", ann, bob);
        assertThat(bob.part("ending")).containsText("Taken on a full board");
        ann.press("Play again");
        bob.press("Play again").awaitMoves("");
        playOnline("4x4-pop.12p1p212p1p2", bob, ann);
        assertThat(ann.part("ending")).containsText("three times");
        Assertions.assertThat(results(ann)).hasSize(2).isEqualTo(results(bob));
    }

    @Test
    void aLinkOpensItsOwnGameWithExactResultsWhereThereAreAnyAndChancesElsewhere() {
        GamePage tab = blank(desktop()).visit(url() + "?game=7x6-pop.2331144224");
        assertThat(tab.part("headline")).hasText("Red wins in 1");
        assertThat(tab.make("p2").part("text")).containsText("whoever popped wins");

        tab.visit(url() + "?game=9x9-5.55");
        assertThat(tab.part("headline")).containsText("Red’s chances");
        assertThat(tab.page().locator(".scores [data-estimate]")).hasCount(9);

        assertThat(tab.visit(url() + "?game=8x7.9").part("text")).containsText("not legal on that board");
        tab.press("Paste").page().getByRole(AriaRole.TEXTBOX).fill("Look: " + url() + "?game=8x7.4488.");
        tab.page().getByRole(AriaRole.DIALOG).getByText("Analyse").click();
        assertThat(tab.awaitMoves("4488").board()).hasAttribute("data-rules", "8x7");
    }

    private static Replay awaitTurn(GamePage tab) {
        tab.page().waitForFunction("() => document.querySelector('.board[data-open], [data-results]')");
        return Replay.of("7x6-pop." + tab.moves());
    }

    private static void playOnline(String game, GamePage red, GamePage yellow) {
        Replay whole = Replay.of(game);
        for (int number = 0; number < whole.length(); number++) {
            (number % 2 == 0 ? red : yellow)
                    .awaitMoves(whole.first(number).movesText())
                    .make(whole.move(number).toString());
        }
    }
}
