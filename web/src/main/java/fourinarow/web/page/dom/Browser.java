package fourinarow.web.page.dom;

import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSDate;

/** The window, the clock and the network. */
public final class Browser {
    @JSFunctor
    interface Listener extends JSObject {
        void handle(UiEvent event);
    }

    @JSFunctor
    private interface Text extends JSObject {
        void accept(String text);
    }

    private static final int SETTLED_MILLIS = 50;

    private Browser() {}

    /** Listens on the window, for as long as the page lives. */
    public static void on(String type, Consumer<UiEvent> listener) {
        listen(Window.current(), type, listener::accept, false);
    }

    /** Like {@link #on}, but acts once for a whole burst of events, when it is over. */
    public static void onSettled(String type, Runnable action) {
        int[] timer = {0};
        on(type, event -> {
            Window.clearTimeout(timer[0]);
            timer[0] = after(SETTLED_MILLIS, action);
        });
    }

    /** Returns a timer for {@link Window#clearTimeout}. */
    public static int after(int millis, Runnable action) {
        return Window.setTimeout(action::run, millis);
    }

    /** Milliseconds since 1970. */
    public static long now() {
        return (long) JSDate.now();
    }

    /** Gets one of the site's own files. */
    public static void fetch(String file, Consumer<String> loaded, Runnable failed) {
        fetchText(file, loaded::accept, reason -> failed.run());
    }

    /** Puts text on the clipboard. A plain-http address has none, and a browser may refuse. */
    public static void copy(String text, Runnable copied, Runnable refused) {
        writeClipboard(text, same -> copied.run(), reason -> refused.run());
    }

    /** A relative link, made whole. */
    @JSBody(params = "link", script = "return new URL(link, location.href).href;")
    public static native String address(String link);

    // randomUUID does not exist on a plain-http address.
    @JSBody(script = "return crypto.getRandomValues(new Int32Array(1))[0];")
    public static native int random();

    @JSBody(script = "return document.hidden;")
    public static native boolean isHidden();

    @JSBody(script = "return matchMedia('(hover: none)').matches;")
    public static native boolean isTouch();

    @JSBody(params = "title", script = "document.title = title;")
    public static native void setTitle(String title);

    @JSBody(
            params = {"target", "type", "listener", "capture"},
            script = "target.addEventListener(type, listener, !!capture);")
    static native void listen(JSObject target, String type, Listener listener, boolean capture);

    @JSBody(
            params = {"file", "loaded", "failed"},
            script = "fetch(file).then(r => r.ok ? r.text() : Promise.reject(r.status))"
                    + ".then(loaded, e => failed(String(e)));")
    private static native void fetchText(String file, Text loaded, Text failed);

    @JSBody(
            params = {"text", "copied", "refused"},
            script = "Promise.resolve().then(() => navigator.clipboard.writeText(text))"
                    + ".then(() => copied(text), e => refused(String(e)));")
    private static native void writeClipboard(String text, Text copied, Text refused);
}
