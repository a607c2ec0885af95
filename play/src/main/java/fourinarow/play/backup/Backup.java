package fourinarow.play.backup;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Setup;
import fourinarow.play.online.Nickname;
import fourinarow.play.online.Pass;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.review.Accuracy;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every record in one file. Restoring merges: it removes nothing, and a second time changes nothing. */
public final class Backup {
    /** Four times what a browser will store for a site. */
    public static final int MOST_BYTES = 20_000_000;

    /** Every kind of record, to check them before they are restored. A later release's kinds are carried as they are. */
    static final List<Format<?>> FORMATS = List.of(
            Matches.FORMAT,
            Result.FORMAT,
            Results.RESET,
            Setup.FORMAT,
            Settings.FORMAT,
            Accuracy.FORMAT,
            Solutions.SOLVED,
            Solutions.SLIP,
            Solutions.DAILY,
            Mistakes.FORMAT,
            Pass.FORMAT,
            Nickname.FORMAT);

    private static final String MARK = "four-in-a-row";
    private static final int VERSION = 1;
    private static final String MATCH = Matches.FORMAT.kind() + ".";
    private static final String RESULT = Result.FORMAT.kind() + ".";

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
            JsonObject backup = Json.parse(file).asObject();
            if (!backup.getString("backup", "").equals(MARK)) {
                return Restoration.Refused.NOT_A_BACKUP;
            }
            if (backup.getInt("version", VERSION) > VERSION) {
                return Restoration.Refused.NEWER;
            }
            records = backup.get("records").asObject();
        } catch (RuntimeException unreadable) {
            return file.contains("\"" + MARK + "\"") ? Restoration.Refused.CUT_SHORT : Restoration.Refused.NOT_A_BACKUP;
        }
        return merge(records, store);
    }

    private static Restoration merge(JsonObject records, Store store) {
        // All is decided before anything is written, so the order of the file does not matter.
        List<JsonObject.Member> wanted = new ArrayList<>();
        int damaged = 0;
        for (JsonObject.Member record : records) {
            if (!Store.isSound(record.getName(), record.getValue(), FORMATS)) {
                damaged++;
            } else if (isNews(record.getName(), record.getValue().asObject(), store)) {
                wanted.add(record);
            }
        }
        int games = 0;
        int unsaved = 0;
        for (JsonObject.Member record : wanted) {
            games += record.getName().startsWith(RESULT) ? 1 : 0;
            unsaved += store.put(record.getName(), record.getValue().asObject()) ? 0 : 1;
        }
        return new Restoration.Done(games, wanted.size() - games, damaged, unsaved);
    }

    private static boolean isNews(String name, JsonObject record, Store store) {
        Optional<JsonObject> ours = store.json(name).filter(json -> Store.isSound(name, json, FORMATS));
        if (ours.isPresent()) {
            // A game counts at its first ending, so a result is never replaced.
            return !name.startsWith(RESULT) && time(record) > time(ours.get());
        }
        // A game that was unfinished at the backup, and has ended here since, does not come back.
        return !name.startsWith(MATCH)
                || store.json(RESULT + name.substring(MATCH.length())).isEmpty();
    }

    private static double time(JsonObject record) {
        JsonValue at = record.get("at");
        return at != null && at.isNumber() ? at.asDouble() : 0;
    }
}
