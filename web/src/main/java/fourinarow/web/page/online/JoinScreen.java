package fourinarow.web.page.online;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.Nickname;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Seat;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;

/** What an invitation opens. Only a press of Join takes the seat, so a link's preview never does. */
final class JoinScreen extends Lobby {
    private final RoomClient client;
    private final View name;

    JoinScreen(Page page, RoomClient client) {
        super(page, "room-join", Game.NEW);
        this.client = client;
        name = part("name").set("value", Nickname.in(page.store()));
        name.on("keydown", event -> {
            // Autofill sends key events that have no key.
            if ("Enter".equals(event.getKey())) {
                join();
            }
        });
        part("join").onPress(this::join);
        page.announce(LobbyWords.invitedBy(client.visit().room()) + ".");
    }

    private void join() {
        client.apply(visit -> visit.join(name.value()));
    }

    @Override
    public void draw() {
        RoomState visit = client.visit();
        Side side = visit.room().side(Seat.GUEST);
        part("invited").text(LobbyWords.invitedBy(visit.room()));
        part("disc").set("data-side", Slugs.of(side));
        part("order").text(LobbyWords.order(side));
        part("join").enable(visit.pending().isEmpty());
        drawTrouble(visit);
    }
}
