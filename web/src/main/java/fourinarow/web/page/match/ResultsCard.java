package fourinarow.web.page.match;

import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.frame.Sound;

/** The results. They wait until the last disc has landed and its line has been seen. */
public final class ResultsCard {
    private static final int LANDED_MILLIS = 450;
    private static final int SEEN_MILLIS = 1200;

    private final Page page;
    private final Screen screen;
    private final View card;
    private boolean due;
    private int endings;

    public ResultsCard(Page page, Screen screen) {
        this.page = page;
        this.screen = screen;
        card = screen.part("results");
    }

    public void write(String outcome, String ending, String footnote) {
        card.part("outcome").text(outcome);
        card.part("ending").text(ending);
        card.part("footnote").text(footnote);
    }

    /** At once, if the player has only come back to a finished game. */
    public void show(Sound sound, boolean justEnded) {
        if (due) {
            return;
        }
        due = true;
        if (!justEnded) {
            appear();
            return;
        }
        page.play(sound, LANDED_MILLIS);
        int ending = ++endings;
        screen.after(SEEN_MILLIS, () -> {
            if (due && ending == endings) {
                appear();
            }
        });
    }

    public void hide() {
        due = false;
        card.show(false);
        makeRoom();
    }

    private void appear() {
        card.show(true);
        // Not on a button: the key that won the game may be pressed once more.
        screen.focus(card.part("outcome"));
        screen.soon(this::makeRoom);
    }

    private void makeRoom() {
        screen.root().flag("data-results", !card.element().isHidden());
    }
}
