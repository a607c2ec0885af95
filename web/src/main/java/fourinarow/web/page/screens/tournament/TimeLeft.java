package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.ClockFace;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;

/** The time until pairing stops. It ticks by itself, without a draw of its screen. */
final class TimeLeft {
    private static final int TICK_MILLIS = 250;
    private static final int MINUTE = 60;

    private final Screen screen;
    private final TournamentClient client;
    private final View view;
    private int shown;

    TimeLeft(Screen screen, TournamentClient client) {
        this.screen = screen;
        this.client = client;
        view = screen.part("time-left");
        tick();
    }

    void draw() {
        FollowedTournament state = client.state();
        boolean counting = state.feed().seen().isPresent() && state.stage() == Stage.RUNNING;
        view.show(counting);
        if (counting) {
            int seconds = state.secondsLeft(Browser.now());
            if (shown > MINUTE && seconds <= MINUTE) {
                screen.announce(say("tournament.last-minute"));
            }
            shown = seconds;
            view.text(ClockFace.of(seconds * 1000)).flag("data-low", seconds <= MINUTE);
        }
    }

    private void tick() {
        screen.after(TICK_MILLIS, () -> {
            draw();
            tick();
        });
    }
}
