package fourinarow.play.save;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One record a key, so that a bad one loses only itself and two tabs never write over each other's work. */
public final class Store {
    public static final String PREFIX = "four.";
    private static final String SET_ASIDE = PREFIX + "damaged.";
    private static final int VERSION = 1;

    private final Storage storage;
    private final Consumer<Trouble> report;

    public Store(Storage storage, Consumer<Trouble> report) {
        this.storage = storage;
        this.report = report;
    }

    /** Empty if the record is missing, damaged or from a later release. */
    public <T> Optional<T> read(Format<T> format, String id) {
        String key = key(format, id);
        String text = storage.read(key);
        if (text == null) {
            return Optional.empty();
        }
        Optional<T> record = object(text).flatMap(json -> parse(format, id, json));
        if (record.isEmpty()) {
            reject(key, text);
        }
        return record;
    }

    public <T> void write(Format<T> format, String id, T record) {
        JsonObject json = new JsonObject().add("version", VERSION);
        storage.write(key(format, id), json.merge(format.writer().apply(record)).toString());
    }

    public void remove(Format<?> format, String id) {
        storage.remove(key(format, id));
    }

    /** In no particular order. */
    public List<String> ids(Format<?> format) {
        String prefix = key(format, "");
        List<String> ids = new ArrayList<>();
        for (String key : storage.keys(prefix)) {
            ids.add(key.substring(prefix.length()));
        }
        return ids;
    }

    public int count(Format<?> format) {
        return storage.count(key(format, ""));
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

    /** Stores a record as it is. Returns whether it will outlive this page. */
    public boolean put(String name, JsonObject json) {
        return storage.write(PREFIX + name, json.toString());
    }

    /** Whether a record is undamaged, as far as these formats can tell. They cannot judge a later release's. */
    public static boolean isSound(String name, JsonValue json, List<Format<?>> formats) {
        JsonValue version = json.isObject() ? json.asObject().get("version") : null;
        if (version == null || !version.isNumber() || name.indexOf('.') < 1) {
            return false;
        }
        for (Format<?> format : formats) {
            String prefix = format.kind() + ".";
            if (name.startsWith(prefix) && version.asDouble() <= VERSION) {
                return parse(format, name.substring(prefix.length()), json.asObject())
                        .isPresent();
            }
        }
        return true;
    }

    private static Optional<JsonObject> object(String text) {
        try {
            return Optional.of(Json.parse(text).asObject());
        } catch (RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    private static <T> Optional<T> parse(Format<T> format, String id, JsonObject json) {
        try {
            Fields fields = new Fields(json);
            return fields.number("version") == VERSION
                    ? Optional.of(format.reader().apply(id, fields))
                    : Optional.empty();
        } catch (RuntimeException unreadable) {
            return Optional.empty();
        }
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
        try {
            return Json.parse(text).asObject().getInt("version", VERSION) > VERSION;
        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    private static String key(Format<?> format, String id) {
        return PREFIX + format.kind() + "." + id;
    }
}
