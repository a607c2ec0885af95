package fourinarow.web.page.screens.online;

import fourinarow.play.online.Pass;
import fourinarow.play.online.RoomClient;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.platform.Socket;
import java.util.List;

/** A room's client on a real socket, with the alerts that follow from what it hears. */
public final class RoomLine {
    private final Alerts alerts;
    private final Runnable changed;
    private final RoomClient client;
    private Pass told;

    private RoomLine(Page page, Pass pass, Runnable changed) {
        this.changed = changed;
        alerts = new Alerts(page);
        told = pass;
        Socket socket = new Socket();
        client = new RoomClient(pass, page.store(), page.results(), socket, Browser::now, Browser::random, this::hear);
        socket.reportTo(client.connection());
    }

    /** Nothing happens until the client's connection is started. */
    public static RoomClient open(Page page, Pass pass, Runnable changed) {
        return new RoomLine(page, pass, changed).client;
    }

    private void hear() {
        Pass pass = client.pass();
        if (!pass.equals(told) && pass.terms().tournament().isEmpty()) {
            alerts.tell(pass.callsSince(told) ? List.of(pass) : List.of());
            told = pass;
        }
        changed.run();
    }
}
