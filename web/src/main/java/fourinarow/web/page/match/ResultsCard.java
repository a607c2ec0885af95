package fourinarow.web.page.match;

import fourinarow.engine.game.Outcome;
import fourinarow.play.history.GameKind;
import fourinarow.play.match.Match;
import fourinarow.play.words.BoardWords;
import fourinarow.play.words.MatchWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.frame.Sound;

/** The results. They wait until the last disc has landed and its line has been seen. */
final class ResultsCard {
    private static final int LANDED_MILLIS = 450;
    private static final int SEEN_MILLIS = 1200;

    private final Page page;
    private final Screen screen;
    private final View card;
    private final Scoreboard scoreboard;
    private boolean due;
    private int endings;

    ResultsCard(Page page, Screen screen, GameKind kind) {
        this.page = page;
        this.screen = screen;
        card = screen.part("results");
        scoreboard = new Scoreboard(page, card.part("final-standing"), kind);
    }

    /** At once, if the player has only come back to a finished game. */
    void show(Match match, boolean justEnded) {
        card.part("outcome").text(MatchWords.headline(match));
        card.part("ending").text(BoardWords.ending(match.game()));
        card.part("footnote").text(MatchWords.footnote(match, page.results().find(match.id())));
        scoreboard.draw();
        if (due) {
            return;
        }
        due = true;
        if (!justEnded) {
            appear();
            return;
        }
        page.play(sound(match), LANDED_MILLIS);
        int ending = ++endings;
        screen.after(SEEN_MILLIS, () -> {
            if (due && ending == endings) {
                appear();
            }
        });
    }

    void hide() {
        due = false;
        screen.root().flag("data-results", false);
    }

    private void appear() {
        screen.root().flag("data-results", true);
        // Not on a button: the key that won the game may be pressed once more.
        card.part("outcome").focus();
    }

    private static Sound sound(Match match) {
        Outcome outcome = match.game().position().outcome().orElseThrow();
        return outcome.winner()
                .map(winner -> match.isComputer(winner) ? Sound.LOSS : Sound.WIN)
                .orElse(Sound.DRAW);
    }
}
