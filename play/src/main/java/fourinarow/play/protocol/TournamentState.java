package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.message;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.play.Fields;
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

        private static LiveGame read(Fields fields) {
            return new LiveGame(fields.text("room"), fields.text("red"), fields.text("yellow"), fields.game("moves"));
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
                .add("standings", Fields.array(standings, Standing::json))
                .add("games", Fields.array(games, LiveGame::json))
                .add("organiser", organiser);
        you.ifPresent(row -> json.add("you", row.json()));
        room.ifPresent(id -> json.add("room", id));
        address.ifPresent(url -> json.add("address", url));
        return json;
    }

    static TournamentState read(Fields fields) {
        return new TournamentState(
                fields.choice("stage", Stage.values()),
                fields.count("minutes"),
                fields.choice("pace", Pace.values()),
                fields.count("millisLeft"),
                fields.isSet("open"),
                fields.count("players"),
                fields.list("standings", Standing::read),
                fields.list("games", LiveGame::read),
                fields.isSet("organiser"),
                fields.optionalObject("you").map(Standing::read),
                fields.optionalText("room"),
                fields.optionalText("address"));
    }
}
