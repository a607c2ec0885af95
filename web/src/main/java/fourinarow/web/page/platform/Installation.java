package fourinarow.web.page.platform;

import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.UiEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;

/** Keeping the game on a device: its offline copy, and its icon on the home screen. */
public final class Installation {
    public enum OfflineCopy {
        WHOLE,
        MISSING,
        IMPOSSIBLE
    }

    @JSFunctor
    private interface Verdict extends JSObject {
        void accept(boolean whole);
    }

    private static @Nullable UiEvent offer;

    private Installation() {}

    /** The browser offers once, soon after the page loads, and Settings may open much later. */
    public static void keepOffer() {
        Browser.on("beforeinstallprompt", event -> offer = event);
    }

    public static boolean isOffered() {
        return offer != null;
    }

    @JSBody(script = "return matchMedia('(display-mode: standalone)').matches;")
    public static native boolean isInstalled();

    public static void prompt(Runnable answered) {
        if (offer != null) {
            prompt(offer, answered::run);
            offer = null;
        }
    }

    /** Has the service worker check its files and fetch any that are gone. The answer may come more than once. */
    public static void checkOfflineCopy(Consumer<OfflineCopy> found) {
        if (!hasServiceWorkers()) {
            found.accept(OfflineCopy.IMPOSSIBLE);
            return;
        }
        askServiceWorker(whole -> found.accept(whole ? OfflineCopy.WHOLE : OfflineCopy.MISSING));
    }

    // A call, since the minifier takes it that merely naming a thing never throws.
    @JSBody(script = "try { return !!Reflect.get(navigator, 'serviceWorker'); } catch (blocked) { return false; }")
    private static native boolean hasServiceWorkers();

    @JSBody(
            params = {"offer", "answered"},
            script = "offer.prompt().then(() => answered(), () => answered());")
    private static native void prompt(UiEvent offer, TimerHandler answered);

    @JSBody(params = "verdict", script = """
            if (!navigator.serviceWorker.controller) verdict(false);
            navigator.serviceWorker.ready.then(registration => {
              var line = new MessageChannel();
              line.port1.onmessage = reply => verdict(reply.data);
              var check = {order: 'check', language: document.documentElement.lang};
              registration.active.postMessage(check, [line.port2]);
              // An update that is waiting may take over with no connection, so it needs the language too.
              if (registration.waiting) registration.waiting.postMessage(check);
            }, () => {});""")
    private static native void askServiceWorker(Verdict verdict);
}
