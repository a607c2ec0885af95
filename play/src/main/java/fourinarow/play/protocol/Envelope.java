package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.play.Slugs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What requests and replies share: a JSON object with a {@code type}, and words in place of constants. */
final class Envelope {
    private Envelope() {}

    static JsonObject message(String type) {
        return Json.object().add("type", type);
    }

    /** Empty if the text is not JSON, or the reader throws on a field that is missing or wrong. */
    static <T> Optional<T> read(String text, Function<JsonObject, T> reader) {
        try {
            return Optional.of(reader.apply(Json.parse(text).asObject()));
        } catch (RuntimeException malformed) {
            return Optional.empty();
        }
    }

    static JsonValue field(JsonObject object, String name) {
        return optional(object, name).orElseThrow();
    }

    static Optional<JsonValue> optional(JsonObject object, String name) {
        return Optional.ofNullable(object.get(name)).filter(value -> !value.isNull());
    }

    static <E extends Enum<E>> Optional<E> constant(E[] all, JsonObject object, String name) {
        return optional(object, name)
                .map(word -> Slugs.find(word.asString(), all).orElseThrow());
    }

    static String token(JsonObject object, String name, Token kind) {
        return Optional.of(field(object, name).asString()).filter(kind::fits).orElseThrow();
    }

    static <T> JsonArray array(List<T> items, Function<T, JsonObject> writer) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(writer.apply(item)));
        return array;
    }

    static <T> List<T> list(JsonObject object, String name, Function<JsonObject, T> reader) {
        List<T> items = new ArrayList<>();
        field(object, name).asArray().forEach(item -> items.add(reader.apply(item.asObject())));
        return items;
    }
}
