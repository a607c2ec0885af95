package fourinarow.play.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A browser's storage that can fill up, and the troubles that its tabs have been told of. */
public final class Device implements Storage {
    public final List<Trouble> troubles = new ArrayList<>();
    public boolean full;
    public boolean blocked;
    public int mostRecords = Integer.MAX_VALUE;

    private final MemoryStorage disk = new MemoryStorage();

    /** The store of a page that has just loaded. */
    public Store openTab() {
        return new Store(this, troubles::add);
    }

    public Map<String, String> contents() {
        return keys("").stream().collect(Collectors.toMap(key -> key, this::read));
    }

    @Override
    public String read(String key) {
        return disk.read(key);
    }

    @Override
    public boolean write(String key, String text) {
        boolean fits = read(key) != null || mostRecords == Integer.MAX_VALUE || keys("").size() < mostRecords;
        return !full && !blocked && fits && disk.write(key, text);
    }

    @Override
    public void remove(String key) {
        disk.remove(key);
    }

    @Override
    public List<String> keys(String prefix) {
        return disk.keys(prefix);
    }

    @Override
    public boolean isBlocked() {
        return blocked;
    }
}
