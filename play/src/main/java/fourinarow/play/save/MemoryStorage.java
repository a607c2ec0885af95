package fourinarow.play.save;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Storage that is gone with the page. */
public final class MemoryStorage implements Storage {
    private final Map<String, String> texts = new HashMap<>();

    /** A store on this storage, in which nothing can go wrong. */
    public Store store() {
        return new Store(this, trouble -> {
            throw new AssertionError(trouble);
        });
    }

    @Override
    public @Nullable String read(String key) {
        return texts.get(key);
    }

    @Override
    public boolean write(String key, String text) {
        texts.put(key, text);
        return true;
    }

    @Override
    public void remove(String key) {
        texts.remove(key);
    }

    @Override
    public List<String> keys(String prefix) {
        List<String> keys = new ArrayList<>(texts.keySet());
        keys.removeIf(key -> !key.startsWith(prefix));
        keys.sort(String::compareTo);
        return keys;
    }

    @Override
    public boolean isBlocked() {
        return false;
    }
}
