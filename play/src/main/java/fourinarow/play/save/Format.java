package fourinarow.play.save;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One kind of record.
 *
 * @param kind the middle of its keys, {@code four.<kind>.<id>}
 * @param reader takes the id and the fields, and throws if they make no sense
 */
public record Format<T>(String kind, Function<T, JsonObject> writer, BiFunction<String, Fields, T> reader) {

    /** A kind whose records say all that they have to say by being there. */
    public static Format<Boolean> fact(String kind) {
        return new Format<>(kind, yes -> new JsonObject(), (id, fields) -> true);
    }

    /** Whether a later release wrote the record. No format of this one can judge it. */
    public static boolean isNewer(JsonObject json) {
        return new Fields(json).wholeOrZero("version") > version(json);
    }

    /** What a record is called in a backup. */
    public String name(String id) {
        return kind + "." + id;
    }

    /** Whether that is the name of one of this kind's records. */
    public boolean names(String name) {
        return name.startsWith(name(""));
    }

    public static String idIn(String name) {
        return name.substring(name.indexOf('.') + 1);
    }

    public JsonObject json(T record) {
        JsonObject json = writer.apply(record);
        return new JsonObject().add("version", version(json)).merge(json);
    }

    /** Empty if the record is damaged or from a later release. */
    public Optional<T> parse(String id, JsonObject json) {
        try {
            Fields fields = new Fields(json);
            return fields.number("version") == version(json) ? Optional.of(reader.apply(id, fields)) : Optional.empty();
        } catch (RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    /** Empty too if the name is of another kind. */
    public Optional<T> parseNamed(String name, JsonObject json) {
        return names(name) ? parse(idIn(name), json) : Optional.empty();
    }

    /** A release that knows only the classic game leaves version 2 alone, and so never takes another game for that one. */
    private static int version(JsonObject json) {
        return new Fields(json).has(Fields.RULES) ? 2 : 1;
    }
}
