package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.message;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.engine.rules.Replay;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import java.util.List;
import java.util.Optional;

/**
 * A tournament, as one client may see it.
 *
 * @param millisLeft until pairing stops, as the message leaves the server
 * @param open whether people may still join
 * @param code while they may
 * @param players how many there are in all
 * @param standings all rows for the organiser, and on request; otherwise the first {@link #LEADERS}
 * @param games the running games of the best placed players
 * @param room this player's running game, whose seat opens with the same secret
 */
public record TournamentState(
        Stage stage,
        TournamentTerms terms,
        int millisLeft,
        boolean open,
        Optional<JoinCode> code,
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

    public record LiveGame(String room, String red, String yellow, Replay game) {
        private JsonObject json() {
            return Fields.add(
                    Json.object()
                            .add("room", room)
                            .add("red", red)
                            .add("yellow", yellow)
                            .add("moves", game.movesText()),
                    game.rules());
        }

        private static LiveGame read(Fields fields) {
            return new LiveGame(fields.text("room"), fields.text("red"), fields.text("yellow"), fields.game("moves"));
        }
    }

    @Override
    public JsonObject json() {
        JsonObject json = terms.addTo(message("tournament").add("stage", Slugs.of(stage)))
                .add("millisLeft", millisLeft)
                .add("open", open)
                .add("players", players)
                .add("standings", Fields.array(standings, Standing::json))
                .add("games", Fields.array(games, LiveGame::json))
                .add("organiser", organiser);
        code.ifPresent(known -> json.add("code", known.letters()));
        you.ifPresent(row -> json.add("you", row.json()));
        room.ifPresent(id -> json.add("room", id));
        address.ifPresent(url -> json.add("address", url));
        return json;
    }

    static TournamentState read(Fields fields) {
        return new TournamentState(
                fields.choice("stage", Stage.values()),
                TournamentTerms.in(fields),
                fields.count("millisLeft"),
                fields.isSet("open"),
                fields.optionalText("code").flatMap(JoinCode::parse),
                fields.count("players"),
                fields.list("standings", Standing::read),
                fields.list("games", LiveGame::read),
                fields.isSet("organiser"),
                fields.optionalObject("you").map(Standing::read),
                fields.optionalText("room"),
                fields.optionalText("address"));
    }
}
