package fourinarow.play.save;

import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.game.Game;
import fourinarow.play.Slugs;
import java.util.Objects;

/** The fields of a stored record. Each getter throws if its field is missing or of the wrong type. */
public final class Fields {
    private final JsonObject json;

    public Fields(JsonObject json) {
        this.json = json;
    }

    /** A field that is not checked yet: 0 unless it is a whole number. */
    public static long wholeOrZero(JsonObject json, String name) {
        try {
            return json.getLong(name, 0);
        } catch (UnsupportedOperationException | NumberFormatException somethingElse) {
            return 0;
        }
    }

    public boolean has(String name) {
        return json.get(name) != null;
    }

    public JsonValue value(String name) {
        return Objects.requireNonNull(json.get(name), name);
    }

    public String text(String name) {
        return value(name).asString();
    }

    public int number(String name) {
        return value(name).asInt();
    }

    /** A number that is left out when it is 0, and is never less. */
    public int count(String name) {
        int count = json.getInt(name, 0);
        if (count < 0) {
            throw new IllegalArgumentException(name);
        }
        return count;
    }

    /** Milliseconds since 1970. */
    public long time(String name) {
        return value(name).asLong();
    }

    public boolean flag(String name) {
        return value(name).asBoolean();
    }

    /** Replayed through the rules. */
    public Game game(String name) {
        return Game.of(text(name));
    }

    public <E extends Enum<E>> E choice(String name, E[] choices) {
        return Slugs.find(text(name), choices).orElseThrow();
    }
}
