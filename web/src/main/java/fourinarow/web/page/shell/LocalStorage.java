package fourinarow.web.page.shell;

import fourinarow.play.save.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** The browser's storage. With site data blocked, even naming {@code localStorage} throws. */
final class LocalStorage implements Storage {
    @JSFunctor
    private interface Action extends JSObject {
        void run();
    }

    // Listing is slow once there are thousands of keys, so one task does it once. Kept for longer, the list would
    // grow with every game and miss what other tabs do.
    private @Nullable JSObject listed;

    @Override
    public @Nullable String read(String key) {
        return getItem(key);
    }

    @Override
    public boolean write(String key, String text) {
        listed = null;
        return setItem(key, text);
    }

    @Override
    public void remove(String key) {
        listed = null;
        removeItem(key);
    }

    @Override
    public List<String> keys(String prefix) {
        JSArray<JSString> found = startingWith(list(), prefix);
        List<String> keys = new ArrayList<>();
        for (int i = 0; i < found.getLength(); i++) {
            keys.add(found.get(i).stringValue());
        }
        return keys;
    }

    @Override
    public int count(String prefix) {
        return startingWith(list(), prefix).getLength();
    }

    private JSObject list() {
        if (listed == null) {
            listed = allKeys();
            afterTask(() -> listed = null);
        }
        return listed;
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (blocked) { return null; }")
    private static native @Nullable String getItem(String key);

    @JSBody(
            params = {"key", "text"},
            script = "try { localStorage.setItem(key, text); return true; } catch (refused) { return false; }")
    private static native boolean setItem(String key, String text);

    @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (blocked) {}")
    private static native void removeItem(String key);

    @JSBody(script = "try { return Object.getOwnPropertyNames(localStorage); } catch (blocked) { return []; }")
    private static native JSObject allKeys();

    @JSBody(
            params = {"keys", "prefix"},
            script = "return keys.filter(key => key.startsWith(prefix));")
    private static native JSArray<JSString> startingWith(JSObject keys, String prefix);

    @JSBody(params = "action", script = "queueMicrotask(action);")
    private static native void afterTask(Action action);
}
