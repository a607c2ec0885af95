package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ReducedMotion;
import fourinarow.app.browser.Pointer.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

/** All that a player can do while it is the computer's turn. */
class ThinkingIT extends BrowserTest {
    @Test
    void theReplyComesFromWasmAfterAShortPause() {
        GamePage tab = open().start("Easy");
        tab.probe().awaitRest();
        tab.probe().keepRealTime();

        Object millis = tab.column(4).evaluate("""
                column => new Promise(replied => {
                  const board = column.closest('.board'), began = Date.now();
                  column.click();
                  new MutationObserver(() => board.dataset.moves.length === 2 && replied(Date.now() - began))
                      .observe(board, {attributes: true});
                })""");

        assertThat((Integer) millis).isGreaterThan(350);
        assertThat(tab.probe().workers()).containsExactly("wasm");
    }

    @Test
    void clicksAndKeysAreIgnoredAndNeverQueuedButAimingWorks() {
        GamePage tab = thinking();

        tab.keys("1", "Enter");
        Point column = Point.middleOf(tab.column(6));
        tab.page().mouse().click(column.x(), column.y());
        assertThat(tab.board().locator(".aim-column")).hasCSS("--aim", "5");
        tab.awaitMoves("4").probe().releaseAnswers();

        tab.restsAtDiscs(2);
    }

    @Test
    void undoTakesOnlyThePlayersDiscAndTheLateAnswerIsDropped() {
        GamePage tab = thinking().press("Undo").awaitMoves("");

        tab.probe().releaseAnswers();

        assertThat(tab.restsAt("").cells(".disc")).isEmpty();
    }

    @Test
    void aLateAnswerDoesNotLandOnTheNextGame() {
        GamePage tab = thinking().press("New game").press("Play").press("Start new game");

        tab.probe().releaseAnswers();

        assertThat(tab.restsAt("").cells(".disc")).isEmpty();
    }

    @Test
    void undoDuringAFallLeavesTheBoardEqualToTheMoves() {
        GamePage tab = continued(desktop().setReducedMotion(ReducedMotion.NO_PREFERENCE), "two-players", "44");

        tab.button("Undo").evaluate("""
                undo => {
                  const columns = document.querySelectorAll('[role=toolbar] button');
                  columns[0].click(); undo.click(); undo.click(); columns[6].click();
                }""");

        assertThat(tab.awaitStillness().restsAt("47").cells(".disc")).containsExactlyInAnyOrder("d1", "g1");
        assertThat(tab.cells(".disc[data-side=yellow]")).containsExactly("g1");
    }

    @Test
    void theMenuPausesTheComputerWhichRepliesOnceAfterResume() {
        GamePage tab = thinking().press("Menu");
        tab.probe().releaseAnswers();
        tab.restsAt("4");

        tab.press("Resume").restsAtDiscs(2);
    }

    @Test
    void aHiddenTabWaitsInSilenceAndThenRepliesOnce() {
        GamePage tab = thinking();
        tab.probe().awaitAudio();
        tab.probe().setHidden(true);
        tab.probe().takeTones();
        tab.probe().releaseAnswers();
        assertThat(tab.restsAt("4").probe().takeTones()).isEmpty();

        tab.probe().setHidden(false);

        List<String> reply = tab.restsAtDiscs(2).probe().takeTones();
        tab.probe().holdAnswers();
        assertThat(reply).isEqualTo(tab.drop("1").probe().takeTones());
    }

    @Test
    void aReloadInMidSearchKeepsThePositionAndTheComputerRepliesOnce() {
        GamePage tab = thinking().reload().restsAt("4");

        String answered = tab.press("Continue").restsAtDiscs(2).moves();

        tab.reload().awaitMoves(answered).press("Continue").restsAt(answered);
    }

    @Test
    void theComputerStillRepliesIfTheSavedGameChangedUnnoticedWhileItThought() {
        GamePage tab = thinking();
        // As a tab that was frozen would find it, after Undo and the same move again in another.
        tab.page().evaluate("""
                const key = Object.keys(localStorage).find(key => key.startsWith('four.match.'));
                localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), helped: true});""");

        tab.probe().releaseAnswers();

        tab.restsAtDiscs(2);
    }

    private GamePage thinking() {
        GamePage tab = open().start("Hard");
        tab.probe().holdAnswers();
        tab.drop("4").probe().awaitHeldAnswer();
        return tab;
    }
}
