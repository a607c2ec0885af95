package fourinarow.web.page.screens.online;

import fourinarow.play.online.RoomInquiry;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.tournament.EntryInquiry;
import fourinarow.play.tournament.SavedEntry;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.platform.Socket;
import org.teavm.jso.browser.Window;

/** Asks the server after the player's rooms and tournaments, for as long as a list shows them or the player wants alerts. */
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
            RoomInquiry rooms = new RoomInquiry(page.results(), page.seats());
            EntryInquiry entries = new EntryInquiry(page.results(), page.entries());
            entries.with(rooms.queries())
                    .ifPresent(inquiry -> OnlineServer.inquire(inquiry, news -> hear(rooms, entries, news)));
        }
    }

    private void hear(RoomInquiry rooms, EntryInquiry entries, Inquiry.News news) {
        int before = revision();
        alerts.tell(rooms.hear(news.rooms(), Browser.now()));
        entries.hear(news);
        if (revision() != before) {
            page.router().screen().update();
        }
    }

    private int revision() {
        return page.store().revision(SavedSeat.FORMAT) + page.store().revision(SavedEntry.FORMAT);
    }

    private boolean isListShowing() {
        Route route = page.address().route();
        return !Browser.isHidden()
                && (route == Route.GAME
                        || route == Route.ROOMS
                        || route == Route.HISTORY
                        || page.address().equals(Route.TOURNAMENT.address()));
    }
}
