package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Reach;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.platform.OnlineServer;
import java.util.Optional;
import org.teavm.jso.JSBody;

/** A link to copy, share or scan, and the truth about who can open it. */
public final class InvitationLink {
    private final View root;
    private final View link;
    private final View qr;

    /** {@code qr} is a hidden image, which shows once it has loaded. */
    public InvitationLink(View into, View qr, Message shareText) {
        this.qr = qr;
        root = into.add(View.create("invitation-link"));
        link = root.part("link");
        qr.on("load", event -> qr.show(true));
        link.on("click", event -> link.select());
        root.part("copy").flag("data-primary", !canShare()).onPress(this::copy);
        root.part("share").show(canShare()).onPress(() -> share(Words.of(shareText), link.value()));
    }

    /** {@code server} is where friends find the site, if the server knows better than this page's own address. */
    public void show(Optional<String> server, Address place) {
        String site = server.orElse(Browser.address(Route.GAME.address().link()));
        String address = site + place.link();
        link.set("value", address);
        root.set("data-reach", Reach.of(site));
        qr.set("src", OnlineServer.path() + "/qr?link=" + encode(address));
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
