package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;

/** What requests and replies share: a JSON object with a {@code type}. */
final class Envelope {
    private Envelope() {}

    static JsonObject message(String type) {
        return Json.object().add("type", type);
    }
}
