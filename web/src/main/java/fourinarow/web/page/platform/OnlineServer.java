package fourinarow.web.page.platform;

import fourinarow.play.protocol.RoomQuery;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import org.teavm.jso.JSBody;

/** {@code four serve} names its rooms' address in the page that it serves. An exported site has none. */
public final class OnlineServer {

    private OnlineServer() {}

    public static boolean exists() {
        return !path().isEmpty();
    }

    /** Relative to the page. */
    public static String path() {
        return View.page().find("meta[name=online]").get("content");
    }

    /** Nothing comes of a request that fails: the next one will do. */
    public static void askAfterRooms(String request, Browser.Text answer) {
        post(path() + RoomQuery.PATH, request, answer);
    }

    @JSBody(
            params = {"path", "body", "answer"},
            script = "fetch(path, {method: 'POST', body: body}).then(reply => reply.text()).then(answer, () => {});")
    private static native void post(String path, String body, Browser.Text answer);
}
