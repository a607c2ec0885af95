package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import java.util.List;
import java.util.Optional;

/**
 * Asks after a seat without entering its room. A client posts a list of these to {@link #PATH}.
 *
 * @param after the last round whose end the client has seen, or 0
 */
public record RoomQuery(String room, String secret, int after) {
    /** Relative to the socket's address. */
    public static final String PATH = "/rooms";

    public static final int MOST = 100;

    public static String write(List<RoomQuery> queries) {
        return Json.object()
                .add("rooms", Fields.array(queries, RoomQuery::json))
                .toString();
    }

    public static Optional<List<RoomQuery>> parse(String text) {
        return Fields.read(text, fields -> fields.list("rooms", RoomQuery::read))
                .filter(queries -> queries.size() <= MOST);
    }

    private JsonObject json() {
        return Json.object().add("room", room).add("secret", secret).add("after", after);
    }

    private static RoomQuery read(Fields fields) {
        return new RoomQuery(
                Token.ROOM.in(fields, "room"),
                Token.SECRET.in(fields, "secret"),
                fields.has("after") ? fields.number("after") : 0);
    }
}
