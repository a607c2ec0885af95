package fourinarow.web.page.screens.online;

import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.online.Countdown;
import fourinarow.play.online.RoomClient;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Alarm;
import fourinarow.web.page.platform.Sound;
import java.util.Optional;

/** The clocks in the score line. The player's own is heard and announced when it runs low. */
final class RoomClocks {
    private final Screen screen;
    private final RoomClient client;
    private final Alarm tick = new Alarm();
    private boolean warned;

    RoomClocks(Screen screen, RoomClient client) {
        this.screen = screen;
        this.client = client;
        screen.onClose(tick::cancel);
        for (Side side : Side.values()) {
            player(side).add(View.create("room-clock")).show(client.countdown().isTimed());
        }
    }

    void proceed() {
        Countdown countdown = client.countdown();
        Optional<Side> low = client.state().side().filter(countdown::isLow);
        if (low.isPresent() && !warned) {
            screen.page().sounds().play(Sound.LOW_TIME, 0);
            screen.announce(countdown.warning(low.get()));
        }
        warned = low.isPresent();
        countdown.untilTick().ifPresentOrElse(millis -> tick.set(millis, screen::update), tick::cancel);
    }

    void draw() {
        Countdown countdown = client.countdown();
        for (Side side : Side.values()) {
            player(side)
                    .part("clock")
                    .text(countdown.face(side))
                    .flag("data-running", countdown.isRunning(side))
                    .flag("data-low", countdown.room().current().hasBegun() && countdown.isLow(side));
        }
    }

    private View player(Side side) {
        return screen.part(Slugs.of(side));
    }
}
