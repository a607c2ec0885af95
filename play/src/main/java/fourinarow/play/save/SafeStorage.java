package fourinarow.play.save;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds in memory whatever the device refuses, or must not be given, so that the visit goes on as usual. */
public final class SafeStorage implements Storage {
    private final Storage device;
    private final Consumer<Trouble> report;
    private final Map<String, String> held = new HashMap<>();

    public SafeStorage(Storage device, Consumer<Trouble> report) {
        this.device = device;
        this.report = report;
    }

    @Override
    public @Nullable String read(String key) {
        return held.containsKey(key) ? held.get(key) : device.read(key);
    }

    @Override
    public boolean write(String key, String text) {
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
            report.accept(newer ? Trouble.NEWER : Trouble.NOT_SAVING);
            return false;
        }
        held.remove(key);
        return true;
    }

    @Override
    public void remove(String key) {
        held.remove(key);
        if (!isNewer(key)) {
            device.remove(key);
        }
    }

    @Override
    public List<String> keys(String prefix) {
        List<String> keys = new ArrayList<>(device.keys(prefix));
        for (String key : held.keySet()) {
            if (key.startsWith(prefix) && device.read(key) == null) {
                keys.add(key);
            }
        }
        return keys;
    }

    @Override
    public int count(String prefix) {
        return held.isEmpty() ? device.count(prefix) : keys(prefix).size();
    }

    private boolean isNewer(String key) {
        String text = device.read(key);
        return text != null && Store.isNewer(text);
    }
}
