package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Reply;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Confirmation;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.platform.Alarm;

/** The host's invitation, until somebody joins. */
final class InvitationScreen extends LobbyScreen {
    /** A friend may join at any moment, so the name goes out in every pause of the typing. */
    private static final int TYPING_MILLIS = 300;

    private final RoomClient client;
    private final InvitationLink link;
    private final View qr = root().find(".board").add(View.create("room-qr"));
    private final View name = part("name");
    private final Alarm pause = new Alarm();
    private boolean typing;

    InvitationScreen(Page page, RoomClient client) {
        super(page, "room-invitation", client);
        this.client = client;
        qr.on("load", event -> qr.show(true));
        link = new InvitationLink(part("sending"), say("lobby.share-text"));
        name.set("value", client.state().room().host().name());
        name.on("input", event -> sendNameSoon());
        name.on("change", event -> sendName());
        onClose(() -> {
            if (typing) {
                sendName();
            }
        });
        part("cancel").onPress(this::confirmCancelling);
        announce(say("lobby.ready").then(showTerms(client)));
    }

    @Override
    protected void draw() {
        super.draw();
        Invitation invitation = Invitation.to(
                Route.ROOM.address(client.saved().room()),
                client.state().feed().seen().flatMap(Reply.State::address));
        part("unreachable").show(!invitation.reachesOthers());
        invitation.qr().ifPresent(picture -> qr.set("src", picture));
        link.show(invitation);
    }

    private void sendNameSoon() {
        typing = true;
        pause.set(TYPING_MILLIS, this::sendName);
    }

    private void sendName() {
        typing = false;
        pause.cancel();
        client.apply(state -> state.join(name.value().trim()));
    }

    private void confirmCancelling() {
        new Confirmation(
                        say("lobby.cancel-question"),
                        say("lobby.cancel-detail"),
                        say("lobby.keep-invitation"),
                        say("lobby.cancel-invitation"))
                .ask(this, () -> client.apply(RoomState::cancel));
    }
}
