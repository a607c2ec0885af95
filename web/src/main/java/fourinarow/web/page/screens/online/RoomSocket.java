package fourinarow.web.page.screens.online;

import fourinarow.play.online.RoomClient;
import fourinarow.play.online.SavedSeat;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.platform.Socket;
import java.util.List;

/** A room's client on a real socket, with the alerts that follow from what it hears. */
public final class RoomSocket {
    private final Alerts alerts;
    private final Runnable changed;
    private final RoomClient client;
    private SavedSeat told;

    private RoomSocket(Page page, SavedSeat seat, Runnable changed) {
        this.changed = changed;
        alerts = new Alerts(page);
        told = seat;
        Socket socket = new Socket();
        client = new RoomClient(seat, page.seats(), page.results(), socket, this::hear);
        socket.reportTo(client.connection());
    }

    /** Nothing happens until the client's connection is started. */
    public static RoomClient open(Page page, SavedSeat seat, Runnable changed) {
        return new RoomSocket(page, seat, changed).client;
    }

    private void hear() {
        SavedSeat seat = client.saved();
        if (!seat.equals(told) && seat.summary().terms().tournament().isEmpty()) {
            alerts.tell(seat.summary().callsSince(told.summary()) ? List.of(seat) : List.of());
            told = seat;
        }
        changed.run();
    }
}
