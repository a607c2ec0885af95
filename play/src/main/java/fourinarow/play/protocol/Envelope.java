package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.play.Slugs;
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

    static <E extends Enum<E>> E constant(E[] all, JsonValue word) {
        return Slugs.find(word.asString(), all).orElseThrow();
    }
}
