package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Reach;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import org.teavm.jso.JSBody;

/** A link to copy or share, and the truth about who can open it. */
public final class InvitationLink {
    private final View root;
    private final View link;

    public InvitationLink(View into, Message shareText) {

        root = into.add(View.create("invitation-link"));
        link = root.part("link");

        link.on("click", event -> link.select());
        root.part("copy").flag("data-primary", !canShare()).onPress(this::copy);
        root.part("share").show(canShare()).onPress(() -> share(Words.of(shareText), link.value()));
    }

    public void show(Invitation invitation) {
        link.set("value", invitation.link());
        root.set("data-reach", Reach.of(invitation.site()));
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
}
