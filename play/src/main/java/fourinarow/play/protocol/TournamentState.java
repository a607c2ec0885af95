package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.array;
import static fourinarow.play.protocol.Envelope.constant;
import static fourinarow.play.protocol.Envelope.list;
import static fourinarow.play.protocol.Envelope.message;
import static fourinarow.play.protocol.Envelope.optional;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.game.Game;
import fourinarow.play.Slugs;
import java.util.List;
import java.util.Optional;

/**
 * A tournament, as one client may see it.
 *
 * @param millisLeft until pairing stops, as the message leaves the server
 * @param open whether people may still join
 * @param players how many there are in all
 * @param standings all rows for the organiser; for others the first {@link #LEADERS}
 * @param games the running games of the best placed players
 * @param room this player's running game, whose seat opens with the same secret
 */
public record TournamentState(
        Stage stage,
        int minutes,
        Pace pace,
        int millisLeft,
        boolean open,
        int players,
        List<Standing> standings,
        List<LiveGame> games,
        boolean organiser,
        Optional<Standing> you,
        Optional<String> room,
        Optional<String> address)
        implements Reply {
    public static final int LEADERS = 40;

    public enum Stage {
        WAITING,
        RUNNING,
        /** Nobody is paired any more, and the last games still count. */
        FINISHING,
        OVER
    }

    public record LiveGame(String room, String red, String yellow, Game game) {
        private JsonObject json() {
            return Json.object()
                    .add("room", room)
                    .add("red", red)
                    .add("yellow", yellow)
                    .add("moves", game.toString());
        }

        private static LiveGame read(JsonObject json) {
            return new LiveGame(
                    json.getString("room", ""),
                    json.getString("red", ""),
                    json.getString("yellow", ""),
                    Game.of(json.getString("moves", "")));
        }
    }

    @Override
    public JsonObject json() {
        JsonObject json = message("tournament")
                .add("stage", Slugs.of(stage))
                .add("minutes", minutes)
                .add("pace", Slugs.of(pace))
                .add("millisLeft", millisLeft)
                .add("open", open)
                .add("players", players)
                .add("standings", array(standings, Standing::json))
                .add("games", array(games, LiveGame::json))
                .add("organiser", organiser);
        you.ifPresent(row -> json.add("you", row.json()));
        room.ifPresent(id -> json.add("room", id));
        address.ifPresent(url -> json.add("address", url));
        return json;
    }

    static TournamentState read(JsonObject json) {
        return new TournamentState(
                constant(Stage.values(), json, "stage").orElseThrow(),
                json.getInt("minutes", 0),
                constant(Pace.values(), json, "pace").orElseThrow(),
                json.getInt("millisLeft", 0),
                json.getBoolean("open", false),
                json.getInt("players", 0),
                list(json, "standings", Standing::read),
                list(json, "games", LiveGame::read),
                json.getBoolean("organiser", false),
                optional(json, "you").map(row -> Standing.read(row.asObject())),
                optional(json, "room").map(JsonValue::asString),
                optional(json, "address").map(JsonValue::asString));
    }
}
