package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Reach;
import fourinarow.play.protocol.Reply;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.platform.OnlineServer;
import org.teavm.jso.JSBody;

/** The host's invitation, and the truth about who can open it. */
final class InvitationScreen extends LobbyScreen {
    private final RoomClient client;
    private final View link;
    private final View qr;

    InvitationScreen(Page page, RoomClient client) {
        super(page, "room-invitation", client);
        this.client = client;
        link = part("link");
        qr = root().find(".board").add(View.create("room-qr"));
        qr.on("load", event -> qr.show(true));

        View name = part("name").set("value", client.state().room().host().name());
        name.on("change", event -> client.apply(state -> state.join(name.value())));
        link.on("click", event -> link.select());
        part("copy").flag("data-primary", !canShare()).onPress(this::copy);
        part("share").show(canShare()).onPress(() -> share(Words.of(say("lobby.share-text")), link.value()));
        part("cancel").onPress(() -> client.apply(RoomState::cancel));
        announce(say("lobby.ready"));
    }

    @Override
    protected void draw() {
        super.draw();
        String site = client.state()
                .seen()
                .flatMap(Reply.State::address)
                .orElse(Browser.address(Route.GAME.address().link()));
        String address = site + Route.ROOM.address(client.pass().room()).link();
        link.set("value", address);
        part("invitation").set("data-reach", Reach.of(site));
        String picture = OnlineServer.path() + "/qr?link=" + encode(address);
        if (!qr.get("src").equals(picture)) {
            qr.set("src", picture);
        }
    }

    private void copy() {
        Browser.copy(link.value(), () -> Notices.flash(say("lobby.copied")), () -> {
            link.select();
            Notices.flash(copySelection() ? say("lobby.copied") : say("lobby.copy-by-hand"));
        });
    }

    /** The old way, and the only one on a plain-http address, which is where a game at home is served. */
    @JSBody(script = "return document.execCommand('copy');")
    private static native boolean copySelection();

    @JSBody(script = "return !!navigator.share;")
    private static native boolean canShare();

    /** Closing the share sheet rejects the promise, and is no error. */
    @JSBody(
            params = {"text", "url"},
            script = "navigator.share({text: text, url: url}).then(null, () => {});")
    private static native void share(String text, String url);

    @JSBody(params = "text", script = "return encodeURIComponent(text);")
    private static native String encode(String text);
}
