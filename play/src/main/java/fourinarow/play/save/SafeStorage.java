package fourinarow.play.save;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds in memory whatever the device refuses, or must not be given, so that the game goes on as usual. */
final class SafeStorage {
    private final Storage device;
    private final Consumer<Trouble> report;
    private final Map<String, String> held = new HashMap<>();

    SafeStorage(Storage device, Consumer<Trouble> report) {
        this.device = device;
        this.report = report;
    }

    @Nullable
    String read(String key) {
        return held.containsKey(key) ? held.get(key) : device.read(key);
    }

    boolean write(String key, String text) {
        held.put(key, text);
        if (!flush(key)) {
            return false;
        }
        // There is room now, so what was refused earlier may fit too.
        new ArrayList<>(held.keySet()).forEach(this::flush);
        return true;
    }

    private boolean flush(String key) {
        boolean newer = isNewer(key);
        if (newer || !device.write(key, held.getOrDefault(key, ""))) {
            report.accept(newer ? Trouble.NEWER : device.isBlocked() ? Trouble.BLOCKED : Trouble.FULL);
            return false;
        }
        held.remove(key);
        return true;
    }

    void remove(String key) {
        held.remove(key);
        if (!isNewer(key)) {
            device.remove(key);
        }
    }

    List<String> keys(String prefix) {
        List<String> keys = new ArrayList<>(device.keys(prefix));
        for (String key : held.keySet()) {
            if (key.startsWith(prefix) && device.read(key) == null) {
                keys.add(key);
            }
        }
        return keys;
    }

    private boolean isNewer(String key) {
        String text = device.read(key);
        return text != null && Store.isNewer(text);
    }
}
