package fourinarow.web.page.shell;

import fourinarow.play.save.Storage;
import fourinarow.web.page.dom.Browser;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The browser's storage. With site data blocked, even naming {@code localStorage} throws. */
final class LocalStorage implements Storage {
    // Listing the keys is slow once there are thousands, so the list is kept until it may have changed.
    private @Nullable JSObject listed;

    LocalStorage() {
        for (String news : new String[] {"storage", "pageshow"}) {
            Browser.on(news, event -> listed = null);
        }
    }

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
        listed = null;
    }

    @Override
    public List<String> keys(String prefix) {
        listed = list(listed);
        return Arrays.asList(startingWith(listed, prefix));
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (blocked) { return null; }")
    private static native @Nullable String getItem(String key);

    @JSBody(
            params = {"key", "text"},
            script = "try { localStorage.setItem(key, text); return true; } catch (refused) { return false; }")
    private static native boolean setItem(String key, String text);

    @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (blocked) {}")
    private static native void removeItem(String key);

    @JSBody(
            params = "listed",
            script =
                    "try { return listed && listed.length === localStorage.length ? listed : Object.keys(localStorage); }"
                            + " catch (blocked) { return []; }")
    private static native JSObject list(@Nullable JSObject listed);

    @JSBody(
            params = {"keys", "prefix"},
            script = "return keys.filter(key => key.startsWith(prefix));")
    private static native String[] startingWith(JSObject keys, String prefix);
}
