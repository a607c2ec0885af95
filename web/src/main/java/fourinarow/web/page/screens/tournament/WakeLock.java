package fourinarow.web.page.screens.tournament;

import fourinarow.web.page.navigation.Screen;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Keeps the display on where the browser can: a phone that fell asleep while waiting would miss its game. */
final class WakeLock {
    private WakeLock() {}

    static void holdDuring(Screen screen) {
        JSObject[] lock = {request()};
        // A page that was hidden has lost its lock.
        screen.onRefresh(() -> {
            release(lock[0]);
            lock[0] = request();
        });
        screen.onClose(() -> release(lock[0]));
    }

    @JSBody(script = "return Promise.resolve().then(() => navigator.wakeLock.request()).then(null, () => null);")
    private static native JSObject request();

    @JSBody(params = "lock", script = "lock.then(held => held && held.release());")
    private static native void release(JSObject lock);
}
