package fourinarow.play.protocol;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import java.util.List;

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

        private static Finished read(Fields fields) {
            return new Finished(fields.wholeOrZero("at"), RoomJson.read(fields));
        }
    }

    JsonObject json() {
        return RoomJson.write(room)
                .add("room", id)
                .add("you", Slugs.of(you))
                .add("games", Fields.array(games, Finished::json));
    }

    static RoomNews read(Fields fields) {
        return new RoomNews(
                Token.ROOM.in(fields, "room"),
                fields.choice("you", Seat.values()),
                RoomJson.read(fields),
                fields.list("games", Finished::read));
    }
}
