package fourinarow.play.game;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.Fields;

/** The rules, and the moves that were made before play began. Nobody chose those, so they are never judged or taken back. */
public record Start(Replay given) {
    public static final Start EMPTY = new Start(Replay.NEW);

    /** The empty board. */
    public static Start of(Rules rules) {
        return new Start(Replay.start(rules));
    }

    /** A game's first moves. */
    public static Start of(Replay game, int discs) {
        return new Start(game.first(discs));
    }

    /** For a record that has {@code moves}. They are replayed only if some were given. */
    public static Start in(Fields fields) {
        return fields.count("given") == 0 ? of(fields.rules()) : of(fields.game("moves"), fields.count("given"));
    }

    public Rules rules() {
        return given.rules();
    }

    /** The given moves, which in Pop Out need not all be discs. */
    public int discs() {
        return given.length();
    }

    public boolean isEmpty() {
        return discs() == 0;
    }

    /** How many moves the players have made, in a game that began here. */
    public int playedIn(Replay game) {
        return game.length() - discs();
    }

    public JsonObject addTo(JsonObject json) {
        return Fields.add(isEmpty() ? json : json.add("given", discs()), rules());
    }
}
