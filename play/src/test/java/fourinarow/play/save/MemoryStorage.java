package fourinarow.play.save;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A browser's storage, which several tabs may share. */
public final class MemoryStorage implements Storage {
    private final Map<String, String> texts = new TreeMap<>();

    /** A store on this storage, for a test in which nothing may go wrong. */
    public Store store() {
        return new Store(this, trouble -> {
            throw new AssertionError(trouble);
        });
    }

    @Override
    public String read(String key) {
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
        return texts.keySet().stream().filter(key -> key.startsWith(prefix)).toList();
    }

    @Override
    public boolean isBlocked() {
        return false;
    }
}
