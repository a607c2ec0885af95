package fourinarow.web.page.widgets;

import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Sound;

/** The results. They wait until the last disc has landed and its line has been seen. */
public final class ResultsCard {
    private static final int LANDED_MILLIS = 450;
    private static final int SEEN_MILLIS = 1200;
    private static final int WIN_PIECES = 36;
    private static final int TRIUMPH_PIECES = 200;

    private final Screen screen;
    private final View card;
    private boolean due;
    private boolean shown;
    private int confetti;
    private int endings;
    private boolean crowded;

    public ResultsCard(Screen screen) {
        this.screen = screen;
        card = screen.part("results");
    }

    /** The card comes at once if the player has only come back to a finished game. */
    public void end(Sound sound, boolean justEnded) {
        if (due) {
            return;
        }
        due = true;
        if (!justEnded) {
            appear();
            return;
        }
        screen.page().sounds().play(sound, LANDED_MILLIS);
        confetti = sound == Sound.TRIUMPH ? TRIUMPH_PIECES : sound == Sound.WIN ? WIN_PIECES : 0;
        int ending = ++endings;
        screen.after(SEEN_MILLIS, () -> {
            if (due && ending == endings) {
                appear();
            }
        });
    }

    /** While it has an offer to make, the advice to back up waits for another game. */
    public void setCrowded(boolean crowded) {
        this.crowded = crowded;
    }

    public void withdraw() {
        due = false;
        shown = false;
        confetti = 0;
    }

    public void draw(Message outcome, Message ending, Message footnote) {
        card.part("outcome").text(outcome);
        card.part("ending").text(ending);
        card.part("footnote").text(footnote);
        card.show(shown);
        screen.root().flag("data-results", shown);
        Confetti.show(screen, confetti);
    }

    private void appear() {
        shown = true;
        // Not on a button: the key that won the game may be pressed once more.
        screen.focus(card.part("outcome"));
        if (!crowded) {
            Safekeeping.remind(screen, screen.part("reminder"));
        }
    }
}
