package fourinarow.app.online.rules;

import fourinarow.play.save.Storage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A browser's storage. */
final class Memory implements Storage {
    @Override
    public boolean isBlocked() {
        return false;
    }

    private final Map<String, String> texts = new HashMap<>();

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
}
