package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;

/**
 * One seat of an {@link Inquiry}.
 *
 * @param after the last round whose end the client has seen, or 0
 */
public record RoomQuery(String room, String secret, int after) {

    JsonObject json() {
        return Json.object().add("room", room).add("secret", secret).add("after", after);
    }

    static RoomQuery read(Fields fields) {
        return new RoomQuery(
                Token.ROOM.in(fields, "room"),
                Token.SECRET.in(fields, "secret"),
                fields.has("after") ? fields.number("after") : 0);
    }
}
