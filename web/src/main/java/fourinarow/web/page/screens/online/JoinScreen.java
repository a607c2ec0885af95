package fourinarow.web.page.screens.online;

import fourinarow.engine.game.Side;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.Nickname;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Seat;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Page;

/** What an invitation opens. Only a press of Join takes the seat, so a link's preview never does. */
final class JoinScreen extends LobbyScreen {
    private final RoomClient client;
    private final View name;

    JoinScreen(Page page, RoomClient client) {
        super(page, "room-join", client);
        this.client = client;
        name = part("name").set("value", Nickname.in(page.store()));
        name.on("keydown", event -> {
            if (event.getKey().equals("Enter")) {
                join();
            }
        });
        part("join").onPress(this::join);
        announce(LobbyWords.invitedBy(client.state().room(), Words.you())
                .asSentence()
                .then(showTerms(client)));
    }

    private void join() {
        client.apply(state -> state.join(name.value()));
    }

    @Override
    protected void draw() {
        super.draw();
        RoomState state = client.state();
        Side side = state.room().side(Seat.GUEST);
        part("invited").text(LobbyWords.invitedBy(state.room(), Words.you()));
        part("disc").set("data-side", side);
        part("order").text(LobbyWords.order(state.room()));
        part("join").enable(state.feed().pending().isEmpty());
    }
}
