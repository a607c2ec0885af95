package fourinarow.play.game;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.play.Fields;

/** The discs that were on the board when play began. Nobody chose them, so they are never judged or taken back. */
public record Start(Game given) {
    public static final Start EMPTY = new Start(Game.NEW);

    /** A game's first discs. */
    public static Start of(Game game, int discs) {
        return new Start(game.first(discs));
    }

    /** For a record that has {@code moves}. Only the given ones are replayed. */
    public static Start in(Fields fields) {
        return new Start(Game.of(fields.text("moves").substring(0, fields.count("given"))));
    }

    public int discs() {
        return given.length();
    }

    public boolean isEmpty() {
        return discs() == 0;
    }

    /** How many discs the players have dropped, in a game that began here. */
    public int playedIn(Game game) {
        return game.length() - discs();
    }

    public JsonObject addTo(JsonObject json) {
        return isEmpty() ? json : json.add("given", discs());
    }
}
