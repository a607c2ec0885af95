package fourinarow.play.history;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Ending;
import fourinarow.play.save.Format;
import java.util.List;
import java.util.Optional;

/**
 * The first ending of a game.
 *
 * @param at milliseconds since 1970
 * @param side the player's; red when two share the screen
 * @param moves as digits, replayed only when the game is opened, so that thousands of results load quickly
 * @param helped whether Undo or a hint was used
 * @param cleared whether its scoreboard was reset on the device that it was restored from
 * @param names Red's and Yellow's, where people gave any
 * @param given how many discs were on the board when play began: nobody chose those
 * @param cause what ended it, where the board does not tell
 */
public record Result(
        String id,
        long at,
        GameKind kind,
        Side side,
        String moves,
        Outcome outcome,
        boolean helped,
        boolean cleared,
        List<String> names,
        int given,
        Optional<Ending.Cause> cause) {
    public static final Format<Result> FORMAT = new Format<>("result", Result::write, Result::read);

    public Result(String id, long at, GameKind kind, Side side, String moves, Outcome outcome, boolean helped) {
        this(id, at, kind, side, moves, outcome, helped, false, List.of(), 0, Optional.empty());
    }

    public Result between(List<String> players) {
        return new Result(id, at, kind, side, moves, outcome, helped, cleared, players, given, cause);
    }

    /** For a game that began with some discs on the board. */
    public Result after(int discs) {
        return new Result(id, at, kind, side, moves, outcome, helped, cleared, names, discs, cause);
    }

    public Result endedBy(Optional<Ending.Cause> how) {
        return new Result(id, at, kind, side, moves, outcome, helped, cleared, names, given, how);
    }

    public Result clear() {
        return new Result(id, at, kind, side, moves, outcome, helped, true, names, given, cause);
    }

    /** Empty when two shared the screen. */
    public Optional<Side> player() {
        return kind == GameKind.TWO_PLAYERS ? Optional.empty() : Optional.of(side);
    }

    /** Empty if there is nothing to replay: an online game can be resigned before its first disc. */
    public Optional<Game> game() {
        return Game.parse(moves).filter(game -> game.length() > given);
    }

    /** The name of the player's opponent; empty if there is none to tell. */
    public String opponent() {
        return player().isEmpty() || names.isEmpty()
                ? ""
                : names.get(side.other().ordinal());
    }

    public boolean isSameGame(Result other) {
        return moves.equals(other.moves) && outcome == other.outcome;
    }

    public boolean isWin() {
        return outcome == Outcome.winFor(side);
    }

    private JsonObject write() {
        JsonObject json = kind.addTo(new JsonObject().add("at", at))
                .add("side", Slugs.of(side))
                .add("moves", moves)
                .add("outcome", Slugs.of(outcome))
                .add("helped", helped);
        if (!names.isEmpty()) {
            json.add("red", names.get(0)).add("yellow", names.get(1));
        }
        cause.ifPresent(how -> json.add("ending", Slugs.of(how)));
        if (given > 0) {
            json.add("given", given);
        }
        return cleared ? json.add("cleared", true) : json;
    }

    private static Result read(String id, Fields fields) {
        return new Result(
                id,
                fields.time("at"),
                GameKind.in(fields),
                fields.choice("side", Side.values()),
                fields.text("moves"),
                fields.choice("outcome", Outcome.values()),
                fields.flag("helped"),
                fields.isSet("cleared"),
                fields.has("red") ? List.of(fields.text("red"), fields.text("yellow")) : List.of(),
                fields.count("given"),
                fields.optionalChoice("ending", Ending.Cause.values()));
    }
}
