package fourinarow.web.page.shell;

import fourinarow.play.save.Storage;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The browser's storage. With site data blocked, even naming {@code localStorage} throws. */
final class LocalStorage implements Storage {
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
        return Arrays.asList(keysFrom(prefix));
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
            params = "prefix",
            script = "try { return Object.keys(localStorage).filter(key => key.startsWith(prefix)); }"
                    + " catch (blocked) { return []; }")
    private static native String[] keysFrom(String prefix);
}
