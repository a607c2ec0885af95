package fourinarow.play.save;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** One record a key, so that a bad one loses only itself and two tabs never write over each other's work. */
public final class Store {
    public static final String PREFIX = "four.";
    private static final String SET_ASIDE = PREFIX + "damaged.";

    private record Parsed(String text, Optional<?> record) {}

    private final Storage device;
    private final SafeStorage storage;
    private final Consumer<Trouble> report;
    private final Map<String, Integer> writes = new HashMap<>();
    /** By kind. A browser lists all of its keys or none, which is slow once there are thousands. */
    private final Map<String, Set<String>> listed = new HashMap<>();
    /** By key. A record is parsed again only when its text has changed. */
    private final Map<String, Parsed> parsed = new HashMap<>();

    private int outsideChanges;

    public Store(Storage device, Consumer<Trouble> report) {
        this.device = device;
        this.storage = new SafeStorage(device, report);
        this.report = report;
    }

    /** A number that grows whenever a record of this kind may have changed. */
    public int revision(Format<?> format) {
        return outsideChanges + writes.getOrDefault(format.kind(), 0);
    }

    /** Notes that another tab may have written. */
    public void expectChanges() {
        outsideChanges++;
        listed.clear();
    }

    /** Empty if the record is missing, damaged or from a later release. */
    @SuppressWarnings("unchecked") // A key belongs to one format.
    public <T> Optional<T> read(Format<T> format, String id) {
        String key = key(format, id);
        String text = storage.read(key);
        if (text == null) {
            return Optional.empty();
        }
        Parsed known = parsed.get(key);
        if (known != null && known.text.equals(text)) {
            return (Optional<T>) known.record;
        }
        Optional<T> record = object(text).flatMap(json -> format.parse(id, json));
        if (record.isEmpty()) {
            reject(key, text);
        } else {
            parsed.put(key, new Parsed(text, record));
        }
        return record;
    }

    public <T> void write(Format<T> format, String id, T record) {
        writes.merge(format.kind(), 1, Integer::sum);
        ifListed(format).ifPresent(ids -> ids.add(id));
        storage.write(key(format, id), format.json(record).toString());
    }

    public void remove(Format<?> format, String id) {
        writes.merge(format.kind(), 1, Integer::sum);
        ifListed(format).ifPresent(ids -> ids.remove(id));
        parsed.remove(key(format, id));
        storage.remove(key(format, id));
    }

    /** In no particular order. Those that another tab has added come after {@link #expectChanges}. */
    public List<String> ids(Format<?> format) {
        return new ArrayList<>(listed(format));
    }

    /** Whether {@link #ids} has it. Far quicker than a read, for a screen that asks after hundreds. */
    public boolean lists(Format<?> format, String id) {
        return listed(format).contains(id);
    }

    /** Every readable record of a kind, in no particular order. */
    public <T> List<T> all(Format<T> format) {
        List<T> records = new ArrayList<>();
        for (String id : ids(format)) {
            read(format, id).ifPresent(records::add);
        }
        return records;
    }

    /** The {@code <kind>.<id>} of every record, of whatever kind, in order. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (String key : storage.keys(PREFIX)) {
            if (!key.startsWith(SET_ASIDE)) {
                names.add(key.substring(PREFIX.length()));
            }
        }
        names.sort(String::compareTo);
        return names;
    }

    /** A record as it is stored, unchecked. */
    public Optional<JsonObject> json(String name) {
        return Optional.ofNullable(storage.read(PREFIX + name)).flatMap(Store::object);
    }

    /** Like {@link #json}, but only if the device itself has it, so that it will outlive this page. */
    public Optional<JsonObject> kept(String name) {
        return Optional.ofNullable(device.read(PREFIX + name)).flatMap(Store::object);
    }

    /** Puts a record on the device as it is. False if the device refuses: nothing is then held in memory. */
    public boolean keep(String name, JsonObject json) {
        expectChanges();
        return device.write(PREFIX + name, json.toString());
    }

    public boolean isBlocked() {
        return device.isBlocked();
    }

    private Optional<Set<String>> ifListed(Format<?> format) {
        return Optional.ofNullable(listed.get(format.kind()));
    }

    private Set<String> listed(Format<?> format) {
        return listed.computeIfAbsent(format.kind(), kind -> {
            String prefix = key(format, "");
            Set<String> ids = new LinkedHashSet<>();
            storage.keys(prefix).forEach(key -> ids.add(key.substring(prefix.length())));
            return ids;
        });
    }

    private static Optional<JsonObject> object(String text) {
        return Fields.read(text, Fields::json);
    }

    private void reject(String key, String text) {
        if (isNewer(text)) {
            report.accept(Trouble.NEWER);
            return;
        }
        if (storage.write(SET_ASIDE + key.substring(PREFIX.length()), text)) {
            storage.remove(key);
        }
        report.accept(Trouble.DAMAGED);
    }

    static boolean isNewer(String text) {
        return object(text).filter(Format::isNewer).isPresent();
    }

    private static String key(Format<?> format, String id) {
        return PREFIX + format.name(id);
    }
}
