package fourinarow.play.backup;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every record in one file. Restoring merges: it removes nothing, and a second time changes nothing. */
public final class Backup {
    /** Four times what a browser will store for a site. */
    public static final int MOST_BYTES = 20_000_000;

    private static final String MARK = "four-in-a-row";
    private static final int VERSION = 1;

    private Backup() {}

    /** The file's text, one record a line. */
    public static String of(Store store, long now) {
        List<String> lines = new ArrayList<>();
        for (String name : store.names()) {
            store.json(name).ifPresent(record -> lines.add(Json.value(name) + ":" + record));
        }
        return "{\"backup\":\"" + MARK + "\",\"version\":" + VERSION + ",\"at\":" + now + ",\"records\":{\n"
                + String.join(",\n", lines) + "\n}}\n";
    }

    public static Restoration restore(String file, Store store) {
        JsonObject records;
        try {
            Fields backup = new Fields(Json.parse(file).asObject());
            if (!backup.optionalText("backup").equals(Optional.of(MARK))) {
                return Restoration.Refused.NOT_A_BACKUP;
            }
            if (backup.count("version") > VERSION) {
                return Restoration.Refused.NEWER;
            }
            records = backup.object("records").json();
        } catch (RuntimeException unreadable) {
            return file.contains("\"" + MARK + "\"") ? Restoration.Refused.CUT_SHORT : Restoration.Refused.NOT_A_BACKUP;
        }
        return store.isBlocked() ? Restoration.Refused.BLOCKED : new Merge(store).of(records);
    }
}
