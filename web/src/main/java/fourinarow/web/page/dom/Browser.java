package fourinarow.web.page.dom;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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
    public interface Text extends JSObject {
        void accept(String text);
    }

    @JSFunctor
    public interface Loaded extends JSObject {
        void accept(JSObject json);
    }

    private static final int SETTLED_MILLIS = 50;
    private static final int MINUTE_MILLIS = 60_000;

    private Browser() {}

    /** Listens on the window, for as long as the page lives. */
    public static void on(String type, Consumer<UiEvent> listener) {
        listen(Window.current(), type, listener::accept, false);
    }

    /** Like {@link #on}, but hears an event before any element does. */
    public static void intercept(String type, Consumer<UiEvent> listener) {
        listen(Window.current(), type, listener::accept, true);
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

    public static void afterPaint(Runnable action) {
        // A frame is on the screen only once the next has begun.
        Window.requestAnimationFrame(time -> Window.requestAnimationFrame(next -> after(0, action)));
    }

    /** Milliseconds since 1970. */
    public static long now() {
        return (long) JSDate.now();
    }

    /** The date on the player's own calendar, in days from 1970. */
    @JSBody(script = "var now = new Date(); return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5;")
    public static native int today();

    /** Looks every minute: one long timer would stand still while the device sleeps. */
    public static void onNewDay(Runnable action) {
        int[] day = {today()};
        Window.setInterval(
                () -> {
                    if (day[0] != today()) {
                        day[0] = today();
                        action.run();
                    }
                },
                MINUTE_MILLIS);
    }

    /** Gets one of the site's own files. */
    public static void fetchJson(String file, Loaded loaded, Runnable failed) {
        fetch(file, loaded, reason -> failed.run());
    }

    /** Puts text on the clipboard. A plain-http address has none, and a browser may refuse. */
    public static void copy(String text, Runnable copied, Runnable refused) {
        writeClipboard(text, same -> copied.run(), reason -> refused.run());
    }

    /** A relative link, made whole. */
    @JSBody(params = "link", script = "return new URL(link, location.href).href;")
    public static native String address(String link);

    @JSBody(
            params = {"query", "name"},
            script = "return new URLSearchParams(query).get(name);")
    public static native @Nullable String parameter(String query, String name);

    @JSBody(
            params = {"query", "name", "value"},
            script = "var all = new URLSearchParams(query); all.set(name, value); return String(all);")
    public static native String withParameter(String query, String name, String value);

    /** 64 random bits, so that records from different devices can share a backup. */
    public static String newId() {
        return Integer.toHexString(random()) + Integer.toHexString(random());
    }

    // randomUUID does not exist on a plain-http address.
    @JSBody(script = "return crypto.getRandomValues(new Int32Array(1))[0];")
    public static native int random();

    @JSBody(script = "return document.hidden;")
    public static native boolean isHidden();

    @JSBody(script = "return matchMedia('(hover: none)').matches;")
    public static native boolean isTouch();

    @JSBody(
            params = {"target", "type", "listener", "capture"},
            script = "target.addEventListener(type, listener, !!capture);")
    static native void listen(JSObject target, String type, Listener listener, boolean capture);

    @JSBody(
            params = {"file", "loaded", "failed"},
            script = "fetch(file).then(response => response.json()).then(loaded, e => failed(String(e)));")
    private static native void fetch(String file, Loaded loaded, Text failed);

    @JSBody(
            params = {"text", "copied", "refused"},
            script = "Promise.resolve().then(() => navigator.clipboard.writeText(text))"
                    + ".then(() => copied(text), e => refused(String(e)));")
    private static native void writeClipboard(String text, Text copied, Text refused);
}
