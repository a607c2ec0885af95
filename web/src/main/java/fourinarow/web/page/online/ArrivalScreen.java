package fourinarow.web.page.online;

import fourinarow.play.online.RoomClient;
import fourinarow.web.page.frame.Page;

/** The game as it was last seen, until the server answers. */
final class ArrivalScreen extends Lobby {
    private final RoomClient client;

    ArrivalScreen(Page page, RoomClient client) {
        super(page, "room-arrival", client.pass().game());
        this.client = client;
    }

    @Override
    public void draw() {
        drawTrouble(client.visit());
    }
}
