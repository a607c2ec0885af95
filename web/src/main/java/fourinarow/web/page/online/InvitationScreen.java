package fourinarow.web.page.online;

import fourinarow.engine.game.Game;
import fourinarow.play.Slugs;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Reach;
import fourinarow.play.protocol.Reply;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Notices;
import fourinarow.web.page.frame.OnlineServer;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import org.teavm.jso.JSBody;

/** The host's invitation, and the truth about who can open it. */
final class InvitationScreen extends Lobby {
    private final RoomClient client;
    private final View link;
    private final View qr;

    InvitationScreen(Page page, RoomClient client) {
        super(page, "room-invitation", Game.NEW);
        this.client = client;
        link = part("link");
        qr = screen().root().find(".board").add(View.create("room-qr"));
        qr.on("load", event -> qr.show(true));

        View name = part("name").set("value", client.visit().room().host().name());
        name.on("change", event -> client.apply(visit -> visit.join(name.value())));
        link.on("click", event -> link.select());
        part("copy").flag("data-primary", !canShare()).onPress(this::copy);
        part("share").show(canShare()).onPress(() -> share(LobbyWords.SHARE_TEXT, link.value()));
        part("cancel").onPress(() -> client.apply(RoomState::cancel));
        page.announce(LobbyWords.INVITATION_READY);
    }

    @Override
    public void draw() {
        RoomState visit = client.visit();
        String site = visit.seen().flatMap(Reply.State::address).orElse(Browser.address(Route.GAME.link()));
        String address = site + Route.ROOM.link(client.pass().room());
        link.set("value", address);
        part("invitation").set("data-reach", Slugs.of(Reach.of(site)));
        String picture = OnlineServer.path() + "/qr?link=" + encode(address);
        if (!qr.get("src").equals(picture)) {
            qr.set("src", picture);
        }
        drawTrouble(visit);
    }

    private void copy() {
        Browser.copy(link.value(), () -> Notices.flash(LobbyWords.COPIED), () -> {
            link.select();
            Notices.flash(copySelection() ? LobbyWords.COPIED : LobbyWords.COPY_BY_HAND);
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
