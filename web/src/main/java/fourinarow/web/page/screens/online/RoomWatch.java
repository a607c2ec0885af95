package fourinarow.web.page.screens.online;

import fourinarow.play.online.RoomInquiry;
import fourinarow.play.online.SavedSeat;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.platform.Socket;
import java.util.List;
import org.teavm.jso.browser.Window;

/** Asks the server after the player's rooms, for as long as a list shows them or the player wants alerts. */
public final class RoomWatch {
    private static final int EVERY_MILLIS = 15_000;

    private final Page page;
    private final Alerts alerts;

    public RoomWatch(Page page) {
        this.page = page;
        alerts = new Alerts(page);
        Window.setInterval(this::ask, EVERY_MILLIS);
    }

    public void ask() {
        if (OnlineServer.exists() && Socket.isDeviceOnline() && (alerts.areOn() || isListShowing())) {
            RoomInquiry inquiry = new RoomInquiry(page.results(), page.seats());
            inquiry.request()
                    .ifPresent(request -> OnlineServer.askAfterRooms(request, answer -> hear(inquiry, answer)));
        }
    }

    private void hear(RoomInquiry inquiry, String answer) {
        int revision = page.store().revision(SavedSeat.FORMAT);
        List<SavedSeat> calling = inquiry.hear(answer, Browser.now());
        alerts.tell(calling);
        if (revision != page.store().revision(SavedSeat.FORMAT)) {
            page.router().screen().update();
        }
    }

    private boolean isListShowing() {
        Route route = page.address().route();
        return !Browser.isHidden() && (route == Route.GAME || route == Route.ROOMS || route == Route.HISTORY);
    }
}
