package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.OnlineChoices;
import fourinarow.play.online.SavedSeat;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.platform.TurnAlerts;
import java.util.List;

/** Tells a player who has asked for it that a friend is waiting, while the page is in the background. */
record Alerts(Page page) {
    boolean areOn() {
        return OnlineChoices.in(page.store()).alerts() && TurnAlerts.areAllowed();
    }

    /** {@code calling} are the games that have just come to await the player. */
    void tell(List<SavedSeat> calling) {
        if (areOn()) {
            badge();
            for (SavedSeat seat : Browser.isHidden() ? calling : List.<SavedSeat>of()) {
                TurnAlerts.show(
                        Words.of(LobbyWords.status(seat.summary())),
                        Words.of(LobbyWords.opponent(seat.summary(), Words.you())),
                        link(seat));
            }
        }
    }

    /** The player is looking at this room. */
    void withdraw(SavedSeat seat) {
        if (areOn() && !Browser.isHidden()) {
            TurnAlerts.withdraw(link(seat));
        }
    }

    /** Adds the switch that turns them on, where the browser has them. */
    void offerIn(View host) {
        if (!TurnAlerts.exist()) {
            return;
        }
        View offer = host.add(View.create("alerts-switch"));
        View button = offer.find("button").set("aria-pressed", areOn());
        button.onPress(() -> {
            if (areOn()) {
                turn(false, button);
                return;
            }
            TurnAlerts.askToAllow(() -> {
                turn(TurnAlerts.areAllowed(), button);
                offer.part("about").text(say("room.alerts-about").with("allowed", areOn()));
            });
        });
    }

    private void turn(boolean on, View button) {
        OnlineChoices.in(page.store()).withAlerts(on).save(page.store());
        button.set("aria-pressed", on);
        badge();
    }

    private void badge() {
        List<SavedSeat> awaiting = page.seats().held();
        awaiting.removeIf(seat -> !seat.summary().awaitsPlayer());
        TurnAlerts.badge(areOn() ? awaiting.size() : 0);
    }

    private static String link(SavedSeat seat) {
        return Browser.address(Route.ROOM.address(seat.room()).link());
    }
}
