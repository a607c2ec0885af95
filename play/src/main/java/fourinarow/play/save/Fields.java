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
