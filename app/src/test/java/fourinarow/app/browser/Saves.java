package fourinarow.app.browser;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.Map;

/** Stored records, for a test that starts in the middle of things. */
final class Saves {
    /** Red wins with column 1. */
    static final String RED_TO_WIN = "121212";
    /** Red moves, and unless it blocks, yellow wins with column 2. */
    static final String YELLOW_THREATENS = "127272";
    /** A whole game with no line. */
    static final String DRAW = "552215242245113737724313473314165745766666";

    private Saves() {}

    /** An unfinished game with the id {@code saved}, in which the player is red. */
    static Map.Entry<String, String> match(String kind, String moves) {
        return match("saved", kind, "red", moves);
    }

    static Map.Entry<String, String> match(String id, String kind, String side, String moves) {
        return Map.entry(
                "four.match." + id,
                game(1_700_000_000_000L, kind, side, moves).add("seed", 1).toString());
    }

    /** A game that the player finished as red. The outcome is {@code red-wins}, {@code yellow-wins} or {@code draw}. */
    static Map.Entry<String, String> result(String id, long at, String kind, String moves, String outcome) {
        return Map.entry(
                "four.result." + id,
                game(at, kind, "red", moves).add("outcome", outcome).toString());
    }

    /** The same record with more fields, or other values, given as JSON objects. */
    static Map.Entry<String, String> with(Map.Entry<String, String> save, String... changes) {
        JsonObject fields = Json.parse(save.getValue()).asObject();
        for (String change : changes) {
            fields.merge(Json.parse(change).asObject());
        }
        return Map.entry(save.getKey(), fields.toString());
    }

    private static JsonObject game(long at, String kind, String side, String moves) {
        return new JsonObject()
                .add("version", 1)
                .add("at", at)
                .add("kind", kind)
                .add("side", side)
                .add("moves", moves)
                .add("helped", false);
    }
}
