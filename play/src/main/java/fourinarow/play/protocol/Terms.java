package fourinarow.play.protocol;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import java.util.Optional;

/**
 * What the games of a room are played under.
 *
 * @param fair whether the server draws an even opening for each pair of games
 * @param position where each game starts otherwise
 * @param tournament the one that made this room, for a single game
 */
public record Terms(Pace pace, boolean fair, Game position, Optional<String> tournament) {
    public static final Terms PLAIN = new Terms(Pace.UNTIMED, false, Game.NEW);

    public Terms(Pace pace, boolean fair, Game position) {
        this(pace, fair, position, Optional.empty());
    }

    /** How long each player has for a first move, before a timed game is called off. */
    public int firstMoveMillis() {
        return !pace.isLive() ? pace.millis() : tournament.isPresent() ? 30_000 : 120_000;
    }

    /** Plain terms add nothing. */
    public JsonObject addTo(JsonObject json) {
        if (pace != Pace.UNTIMED) {
            json.add("pace", Slugs.of(pace));
        }
        if (fair) {
            json.add("fair", true);
        }
        if (position.length() > 0) {
            json.add("position", position.toString());
        }
        tournament.ifPresent(id -> json.add("tournament", id));
        return json;
    }

    public static Terms in(Fields fields) {
        return new Terms(
                fields.optionalChoice("pace", Pace.values()).orElse(Pace.UNTIMED),
                fields.isSet("fair"),
                Game.of(fields.optionalText("position").orElse("")),
                fields.optionalText("tournament"));
    }
}
