package fourinarow.play.history;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.save.Format;
import java.util.Optional;

/**
 * The first ending of a game.
 *
 * @param at milliseconds since 1970
 * @param side the player's; red when two share the screen
 * @param moves as digits, replayed only when the game is opened, so that thousands of results load quickly
 * @param helped whether Undo or a hint was used
 */
public record Result(String id, long at, GameKind kind, Side side, String moves, Outcome outcome, boolean helped) {
    public static final Format<Result> FORMAT = new Format<>(
            "result",
            result -> new JsonObject()
                    .add("at", result.at)
                    .add("kind", Slugs.of(result.kind))
                    .add("side", Slugs.of(result.side))
                    .add("moves", result.moves)
                    .add("outcome", Slugs.of(result.outcome))
                    .add("helped", result.helped),
            (id, fields) -> new Result(
                    id,
                    fields.time("at"),
                    fields.choice("kind", GameKind.values()),
                    fields.choice("side", Side.values()),
                    fields.text("moves"),
                    fields.choice("outcome", Outcome.values()),
                    fields.flag("helped")));

    /** Empty when two shared the screen. */
    public Optional<Side> player() {
        return kind == GameKind.TWO_PLAYERS ? Optional.empty() : Optional.of(side);
    }

    /** Empty if there is nothing to replay: an online game can be resigned before its first disc. */
    public Optional<Game> game() {
        return Game.parse(moves).filter(game -> game.length() > 0);
    }

    public boolean isWin() {
        return outcome == Outcome.winFor(side);
    }
}
