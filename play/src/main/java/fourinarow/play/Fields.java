package fourinarow.play;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The fields of a JSON object, in a save or a message. A getter throws if its field is of the wrong type, or is missing
 * and has no default. A null counts as missing.
 */
public record Fields(JsonObject json) {
    public static final String RULES = "rules";

    /** Empty if the text is no JSON object, or the reader throws. */
    public static <T> Optional<T> read(String text, Function<Fields, T> reader) {
        try {
            return Optional.of(reader.apply(new Fields(Json.parse(text).asObject())));
        } catch (RuntimeException malformed) {
            return Optional.empty();
        }
    }

    /** What {@link #list} reads. */
    public static <T> JsonArray array(List<T> items, Function<T, JsonObject> writer) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(writer.apply(item)));
        return array;
    }

    public boolean has(String name) {
        return optional(name).isPresent();
    }

    public boolean hasObject(String name) {
        return optional(name).filter(JsonValue::isObject).isPresent();
    }

    public String text(String name) {
        return value(name).asString();
    }

    public Optional<String> optionalText(String name) {
        return optional(name).map(JsonValue::asString);
    }

    public int number(String name) {
        return value(name).asInt();
    }

    /** A number that may be left out when it is 0, and is never less. */
    public int count(String name) {
        int count = has(name) ? number(name) : 0;
        if (count < 0) {
            throw new IllegalArgumentException(name);
        }
        return count;
    }

    /** In milliseconds. */
    public long time(String name) {
        return value(name).asLong();
    }

    /** Never throws: 0 unless the field is a whole number. */
    public long wholeOrZero(String name) {
        try {
            return json.getLong(name, 0);
        } catch (UnsupportedOperationException | NumberFormatException somethingElse) {
            return 0;
        }
    }

    public boolean flag(String name) {
        return value(name).asBoolean();
    }

    /** A flag that may be left out when it is false. */
    public boolean isSet(String name) {
        return has(name) && flag(name);
    }

    /** The game that the object is of: the classic one, unless it has {@code rules}. */
    public Rules rules() {
        return optionalText(RULES).map(Rules::of).orElse(Rules.CLASSIC);
    }

    /** What {@link #rules} reads. */
    public static JsonObject add(JsonObject json, Rules rules) {
        return rules.isClassic() ? json : json.set(RULES, rules.toString());
    }

    /** Replayed under the object's rules. */
    public Replay game(String name) {
        return Replay.parse(rules(), text(name)).orElseThrow();
    }

    public <E extends Enum<E>> E choice(String name, E[] choices) {
        return Slugs.find(text(name), choices).orElseThrow();
    }

    public <E extends Enum<E>> Optional<E> optionalChoice(String name, E[] choices) {
        return optional(name).map(present -> choice(name, choices));
    }

    public Fields object(String name) {
        return new Fields(value(name).asObject());
    }

    public Optional<Fields> optionalObject(String name) {
        return optional(name).map(present -> object(name));
    }

    public <T> List<T> list(String name, Function<Fields, T> reader) {
        List<T> items = new ArrayList<>();
        value(name).asArray().forEach(item -> items.add(reader.apply(new Fields(item.asObject()))));
        return items;
    }

    private JsonValue value(String name) {
        return optional(name).orElseThrow();
    }

    private Optional<JsonValue> optional(String name) {
        return Optional.ofNullable(json.get(name)).filter(value -> !value.isNull());
    }
}
