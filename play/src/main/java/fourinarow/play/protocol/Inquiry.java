package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import java.util.List;
import java.util.Optional;

/** Asks after seats and tournaments without entering them. A client posts it to {@link #PATH}. */
public record Inquiry(List<RoomQuery> rooms, List<String> tournaments) {
    /** Relative to the socket's address. */
    public static final String PATH = "/rooms";

    public static final int MOST_ROOMS = 100;
    public static final int MOST_TOURNAMENTS = 10;

    /**
     * The answer.
     *
     * @param over those of the tournaments that are over, or gone
     */
    public record News(List<RoomNews> rooms, List<String> over) {
        public String text() {
            return write(Fields.array(rooms, RoomNews::json), "over", over);
        }

        public static Optional<News> parse(String text) {
            return Fields.read(text, fields -> new News(fields.list("rooms", RoomNews::read), ids(fields, "over")));
        }
    }

    public String text() {
        return write(Fields.array(rooms, RoomQuery::json), "tournaments", tournaments);
    }

    public static Optional<Inquiry> parse(String text) {
        return Fields.read(
                        text, fields -> new Inquiry(fields.list("rooms", RoomQuery::read), ids(fields, "tournaments")))
                .filter(asked -> asked.rooms.size() <= MOST_ROOMS && asked.tournaments.size() <= MOST_TOURNAMENTS);
    }

    private static String write(JsonArray rooms, String name, List<String> ids) {
        JsonObject json = Json.object().add("rooms", rooms);
        return (ids.isEmpty()
                        ? json
                        : json.add(name, Fields.array(ids, id -> Json.object().add("tournament", id))))
                .toString();
    }

    private static List<String> ids(Fields fields, String name) {
        return fields.has(name) ? fields.list(name, item -> Token.ROOM.in(item, "tournament")) : List.of();
    }
}
