package fourinarow.web.page.platform;

import fourinarow.play.save.Storage;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;

/** The browser's storage. With site data blocked, even naming {@code localStorage} throws. */
public final class LocalStorage implements Storage {
    /** Asks the browser not to clear the saves for room. Firefox, which names no vendor, would ask the player. */
    @JSBody(
            script =
                    "try { if (navigator.vendor) navigator.storage.persist().then(null, () => {}); } catch (missing) {}")
    public static native void askToKeep();

    /** Runs an action unless the browser has promised to keep them. */
    @JSBody(
            params = "action",
            script =
                    "Promise.resolve().then(() => navigator.storage.persisted()).then(kept => kept || action(), () => action());")
    public static native void unlessKept(TimerHandler action);

    @Override
    public @Nullable String read(String key) {
        return getItem(key);
    }

    @Override
    public boolean write(String key, String text) {
        return setItem(key, text);
    }

    @Override
    public void remove(String key) {
        removeItem(key);
    }

    @Override
    public List<String> keys(String prefix) {
        return Arrays.asList(keysStartingWith(prefix));
    }

    @Override
    public boolean isBlocked() {
        return cannotBeNamed();
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (blocked) { return null; }")
    private static native @Nullable String getItem(String key);

    @JSBody(
            params = {"key", "text"},
            script = "try { localStorage.setItem(key, text); return true; } catch (refused) { return false; }")
    private static native boolean setItem(String key, String text);

    @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (blocked) {}")
    private static native void removeItem(String key);

    @JSBody(params = "prefix", script = """
            try { return Object.getOwnPropertyNames(localStorage).filter(key => key.startsWith(prefix)); }
            catch (blocked) { return []; }""")
    private static native String[] keysStartingWith(String prefix);

    // A call, since the minifier takes it that merely naming a thing never throws.
    @JSBody(script = "try { localStorage.key(0); return false; } catch (blocked) { return true; }")
    private static native boolean cannotBeNamed();
}
