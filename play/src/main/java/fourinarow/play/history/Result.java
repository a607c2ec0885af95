package fourinarow.play.history;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.save.Format;
import java.util.Optional;

/**
 * The first ending of a game. It never changes.
 *
 * @param at milliseconds since 1970
 * @param moves as text, replayed only when the game is opened, so that thousands of results load quickly
 * @param cleared whether its scoreboard was reset on the device that it was restored from
 */
public record Result(String id, long at, Players players, Start start, String moves, Finish finish, boolean cleared) {
    /**
     * How it ended.
     *
     * @param cause where the board does not tell
     * @param helped whether Undo or a hint was used
     */
    public record Finish(Outcome outcome, Optional<Ending.Cause> cause, boolean helped) {}

    public static final Format<Result> FORMAT = new Format<>("result", Result::write, Result::read);

    public Result(String id, long at, Players players, Start start, Replay game, Finish finish) {
        this(id, at, players, start, game.movesText(), finish, false);
    }

    public Outcome outcome() {
        return finish.outcome;
    }

    public Rules rules() {
        return start.rules();
    }

    /** The number of moves. */
    public int length() {
        return moves.replace("p", "").length();
    }

    public boolean helped() {
        return finish.helped;
    }

    /** Empty when two shared the screen. */
    public Optional<Side> player() {
        return players.own();
    }

    public boolean isWin() {
        return player().isPresent() && player().equals(outcome().winner());
    }

    public boolean isLoss() {
        return player().isPresent()
                && player().map(Side::other).equals(outcome().winner());
    }

    /** Empty if there is nothing to replay: an online game can be resigned before its first disc. */
    public Optional<Replay> game() {
        return Replay.parse(rules(), moves).filter(game -> start.playedIn(game) > 0);
    }

    public boolean isOf(Replay game) {
        return rules().equals(game.rules()) && moves.equals(game.movesText());
    }

    public Result clear() {
        return new Result(id, at, players, start, moves, finish, true);
    }

    private JsonObject write() {
        JsonObject json = players.addTo(new JsonObject().add("at", at))
                .add("moves", moves)
                .add("outcome", Slugs.of(outcome()))
                .add("helped", helped());
        players.addNamesTo(json);
        finish.cause.ifPresent(cause -> json.add("ending", Slugs.of(cause)));
        start.addTo(json);
        return cleared ? json.add("cleared", true) : json;
    }

    private static Result read(String id, Fields fields) {
        Finish finish = new Finish(
                fields.choice("outcome", Outcome.values()),
                fields.optionalChoice("ending", Ending.Cause.values()),
                fields.flag("helped"));
        return new Result(
                id,
                fields.time("at"),
                Players.in(fields),
                Start.in(fields),
                fields.text("moves"),
                finish,
                fields.isSet("cleared"));
    }
}
