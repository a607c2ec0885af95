package fourinarow.play.online;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Token;
import fourinarow.play.save.Fields;
import fourinarow.play.save.Format;

/**
 * This browser's way into a room: its secret, and enough of what it last saw there to show it without the server.
 *
 * @param at when that was, in milliseconds since 1970
 * @param side the player's
 * @param friend the other player's name; empty if they gave none
 */
public record Pass(String room, String secret, long at, Stage stage, Side side, Game game, String friend) {
    public enum Stage {
        /** The host has pressed Play, and the server has not answered yet. */
        UNOPENED,
        INVITING,
        PLAYING,
        FINISHED,
        /** The secret holds no seat, as far as is known. */
        OUTSIDE
    }

    public static final Format<Pass> FORMAT = new Format<>("pass", Pass::write, Pass::read);

    public boolean isUnfinished() {
        return stage != Stage.FINISHED && stage != Stage.OUTSIDE;
    }

    public boolean isSeat() {
        return stage != Stage.OUTSIDE;
    }

    /** The id under which the secret is kept, once another has taken this pass's place. */
    public String spareId() {
        return room + "." + secret;
    }

    Pass withSecret(String other) {
        return new Pass(room, other, at, stage, side, game, friend);
    }

    Pass outside() {
        return new Pass(room, secret, at, Stage.OUTSIDE, side, game, friend);
    }

    private JsonObject write() {
        return new JsonObject()
                .add("secret", secret)
                .add("at", at)
                .add("stage", Slugs.of(stage))
                .add("side", Slugs.of(side))
                .add("moves", game.toString())
                .add("friend", friend);
    }

    private static Pass read(String room, Fields fields) {
        if (!Token.ROOM.fits(room) || !Token.SECRET.fits(fields.text("secret"))) {
            throw new IllegalArgumentException("not a pass");
        }
        return new Pass(
                room,
                fields.text("secret"),
                fields.time("at"),
                fields.choice("stage", Stage.values()),
                fields.choice("side", Side.values()),
                fields.game("moves"),
                fields.text("friend"));
    }
}
