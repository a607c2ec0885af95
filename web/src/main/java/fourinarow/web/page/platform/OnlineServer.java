package fourinarow.web.page.platform;

import fourinarow.play.protocol.Inquiry;
import fourinarow.web.page.dom.View;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** {@code four serve} names its rooms' address in the page that it serves. An exported site has none. */
public final class OnlineServer {

    /** The status is 0 if the server was not reached. */
    @JSFunctor
    public interface Answer extends JSObject {
        void accept(int status, String text);
    }

    private OnlineServer() {}

    public static boolean exists() {
        return !path().isEmpty();
    }

    /** Relative to the page. */
    public static String path() {
        return View.page().find("meta[name=online]").get("content");
    }

    /** Nothing comes of a request that fails: the next one will do. */
    public static void inquire(Inquiry inquiry, Consumer<Inquiry.News> heard) {
        send(
                path() + Inquiry.PATH,
                inquiry.text(),
                (status, text) -> Inquiry.News.parse(text).ifPresent(heard));
    }

    /** {@code route} is relative to the socket's address. */
    public static void get(String route, Answer answer) {
        send(path() + route, null, answer);
    }

    /** The route of something that a tournament has, such as {@code games.csv}. */
    public static String ofTournament(String id, String name) {
        return "/tournaments/" + id + "/" + name;
    }

    @JSBody(
            params = {"path", "body", "answer"},
            script = """
            fetch(path, body ? {method: 'POST', body: body} : {})
                .then(reply => reply.text().then(text => [reply.status, text]))
                .then(got => answer(got[0], got[1]), () => answer(0, ''));""")
    private static native void send(String path, @Nullable String body, Answer answer);
}
