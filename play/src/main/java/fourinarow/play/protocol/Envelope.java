package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * A request or a reply as it travels: a JSON object with a {@code type}.
 *
 * @param requestId a request's own, or that of the latest request that a reply answers; 0 if there is none
 */
public record Envelope<T>(T body, long requestId) {
    private static final String ID = "requestId";

    public static String text(JsonObject message, long requestId) {
        return (requestId == 0 ? message : message.add(ID, requestId)).toString();
    }

    static JsonObject message(String type) {
        return Json.object().add("type", type);
    }

    /** Empty if the text is no message that the reader knows. */
    static <T> Optional<Envelope<T>> read(String text, BiFunction<String, Fields, T> reader) {
        return Fields.read(
                text, fields -> new Envelope<>(reader.apply(fields.text("type"), fields), fields.wholeOrZero(ID)));
    }
}
