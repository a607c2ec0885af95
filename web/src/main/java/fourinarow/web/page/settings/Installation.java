package fourinarow.web.page.settings;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;

/** Keeping the game on a device: its offline copy, and its icon on the home screen. */
public final class Installation {
    private Installation() {}

    /** For the first script: the browser offers once, soon after the page loads, and Settings may open much later. */
    @JSBody(script = "addEventListener('beforeinstallprompt', offer => { window.fourInstallOffer = offer; });")
    public static native void keepOffer();

    @JSBody(script = "return !!window.fourInstallOffer;")
    static native boolean isOffered();

    @JSBody(script = "return matchMedia('(display-mode: standalone)').matches;")
    static native boolean isInstalled();

    static void prompt(Runnable answered) {
        useOffer(answered::run);
    }

    @JSBody(script = "try { return !!navigator.serviceWorker; } catch (blocked) { return false; }")
    static native boolean canWorkOffline();

    /** Runs once the service worker has every file, and never before this call has returned. */
    static void whenOffline(Runnable action) {
        if (canWorkOffline()) {
            whenReady(action::run);
        }
    }

    @JSBody(params = "answered", script = """
                    var offer = window.fourInstallOffer;
                    window.fourInstallOffer = null;
                    if (offer) offer.prompt().then(() => answered(), () => answered());""")
    private static native void useOffer(TimerHandler answered);

    @JSBody(params = "action", script = "navigator.serviceWorker.ready.then(() => action(), () => {});")
    private static native void whenReady(TimerHandler action);
}
