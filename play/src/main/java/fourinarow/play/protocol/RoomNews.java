package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.play.Slugs;
import java.util.List;
import java.util.Optional;

/**
 * The answer to a {@link RoomQuery}. There is none for a room that is gone, or in which the secret holds no seat.
 *
 * @param games the first {@link #MOST_GAMES} that have had a result since the round asked after, in their order
 */
public record RoomNews(String id, Seat you, Room room, List<Finished> games) {
    public static final int MOST_GAMES = 20;

    /**
     * The room as it was when a game ended.
     *
     * @param at milliseconds since 1970
     */
    public record Finished(long at, Room room) {
        private JsonObject json() {
            return RoomJson.write(room).add("at", at);
        }

        private static Finished read(JsonObject json) {
            return new Finished(json.getLong("at", 0), RoomJson.read(json));
        }
    }

    public static String write(List<RoomNews> news) {
        return Json.object().add("rooms", Envelope.array(news, RoomNews::json)).toString();
    }

    public static Optional<List<RoomNews>> parse(String text) {
        return Envelope.read(text, json -> Envelope.list(json, "rooms", RoomNews::read));
    }

    private JsonObject json() {
        return RoomJson.write(room)
                .add("room", id)
                .add("you", Slugs.of(you))
                .add("games", Envelope.array(games, Finished::json));
    }

    private static RoomNews read(JsonObject json) {
        return new RoomNews(
                Envelope.token(json, "room", Token.ROOM),
                Envelope.constant(Seat.values(), json, "you").orElseThrow(),
                RoomJson.read(json),
                Envelope.list(json, "games", Finished::read));
    }
}
