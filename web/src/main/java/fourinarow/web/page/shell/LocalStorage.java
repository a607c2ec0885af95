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
    // Listing the keys is slow once there are thousands, so a set of them is kept until another tab may have changed
    // it.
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
        return setItem(key, text, listed);
    }

    @Override
    public void remove(String key) {
        removeItem(key, listed);
    }

    @Override
    public List<String> keys(String prefix) {
        listed = list(listed);
        return Arrays.asList(startingWith(listed, prefix));
    }

    @Override
    public int count(String prefix) {
        listed = list(listed);
        return countStartingWith(listed, prefix);
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (blocked) { return null; }")
    private static native @Nullable String getItem(String key);

    @JSBody(
            params = {"key", "text", "listed"},
            script = """
            try { localStorage.setItem(key, text); } catch (refused) { return false; }
            if (listed) listed.add(key);
            return true;""")
    private static native boolean setItem(String key, String text, @Nullable JSObject listed);

    @JSBody(
            params = {"key", "listed"},
            script = """
            try { localStorage.removeItem(key); } catch (blocked) { return; }
            if (listed) listed['delete'](key);""")
    private static native void removeItem(String key, @Nullable JSObject listed);

    @JSBody(params = "listed", script = """
            try {
              return listed && listed.size === localStorage.length ? listed : new Set(Object.keys(localStorage));
            } catch (blocked) {
              return new Set();
            }""")
    private static native JSObject list(@Nullable JSObject listed);

    @JSBody(
            params = {"keys", "prefix"},
            script = "return Array.from(keys).filter(key => key.startsWith(prefix));")
    private static native String[] startingWith(JSObject keys, String prefix);

    @JSBody(
            params = {"keys", "prefix"},
            script = "return Array.from(keys).filter(key => key.startsWith(prefix)).length;")
    private static native int countStartingWith(JSObject keys, String prefix);
}
