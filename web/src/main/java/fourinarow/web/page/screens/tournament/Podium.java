package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.protocol.Standing;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Confetti;
import java.util.List;

/** The first three places of a tournament that is over. */
final class Podium {
    private static final int STEPS = 3;
    private static final int CONFETTI = 80;

    private final Screen screen;
    private final View root;

    Podium(Screen screen) {
        this.screen = screen;
        root = screen.part("podium").add(View.create("podium"));
    }

    void draw(FollowedTournament state) {
        boolean won = !state.placed(1).isEmpty();
        screen.part("podium").show(won);
        root.flag("data-alone", state.placed(2).isEmpty() && state.placed(STEPS).isEmpty());
        Confetti.show(screen, won ? CONFETTI : 0);
        for (int rank = 1; rank <= STEPS; rank++) {
            List<Standing> placed = state.placed(rank);
            View step = root.part("step-" + rank).show(!placed.isEmpty());
            View names = step.part("names").clear();
            for (Standing row : placed) {
                names.add(View.create("podium-name")).text(row.name());
                step.part("points").text(say("tournament.points").with("points", row.points()));
            }
        }
    }
}
