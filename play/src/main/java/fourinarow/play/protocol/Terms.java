package fourinarow.play.protocol;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.game.Start;
import java.util.Optional;

/**
 * What the games of a room are played under.
 *
 * @param fair whether the server draws an even opening for each pair of games, which it can in the classic game
 * @param start the rules, and otherwise the opening of each game
 * @param tournament the one that made this room, for a single game
 */
public record Terms(Pace pace, boolean fair, Start start, Optional<String> tournament) {
    public static final Terms PLAIN = new Terms(Pace.UNTIMED, false, Start.EMPTY);

    public Terms(Pace pace, boolean fair, Start start) {
        this(pace, fair, start, Optional.empty());
    }

    /** How long each player has for a first move, before a timed game is called off. */
    public int firstMoveMillis() {
        return !pace.isLive() ? pace.millis() : tournament.isPresent() ? 30_000 : 120_000;
    }

    /** The oldest version of the protocol that knows them all. */
    public int leastVersion() {
        return !start.rules().isClassic() ? 3 : equals(PLAIN) ? 1 : 2;
    }

    /** Plain terms add nothing. */
    public JsonObject addTo(JsonObject json) {
        if (pace != Pace.UNTIMED) {
            pace.addTo(json);
        }
        if (fair) {
            json.add("fair", true);
        }
        if (!start.isEmpty()) {
            json.add("position", start.given().movesText());
        }
        tournament.ifPresent(id -> json.add("tournament", id));
        return Fields.add(json, start.rules());
    }

    public static Terms in(Fields fields) {
        return new Terms(
                Pace.in(fields),
                fields.isSet("fair"),
                fields.has("position") ? new Start(fields.game("position")) : Start.of(fields.rules()),
                fields.optionalText("tournament"));
    }
}
