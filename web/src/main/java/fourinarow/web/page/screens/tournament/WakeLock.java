package fourinarow.web.page.screens.tournament;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Keeps the display on where the browser can: a phone that fell asleep while waiting would miss its game. */
final class WakeLock {
    private JSObject lock = request();

    /** A page that was hidden has lost its lock, and WebKit grants the first only during a press. */
    void renew() {
        JSObject old = lock;
        lock = request();
        release(old);
    }

    void release() {
        release(lock);
    }

    @JSBody(script = "return new Promise(grant => grant(navigator.wakeLock.request())).then(null, () => null);")
    private static native JSObject request();

    @JSBody(params = "lock", script = "lock.then(held => held && held.release());")
    private static native void release(JSObject lock);
}
