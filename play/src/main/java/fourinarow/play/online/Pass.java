package fourinarow.play.online;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import fourinarow.play.save.Format;

/**
 * This browser's way into a room: its secret, and enough of what it last saw there to show it without the server.
 *
 * @param at when that was, in milliseconds since 1970
 * @param side the player's
 * @param friend the other player's name; empty if they gave none
 * @param settled the round up to which every result has gone to History
 */
public record Pass(
        String room,
        String secret,
        long at,
        Stage stage,
        Side side,
        Game game,
        String friend,
        Terms terms,
        int settled,
        Note note) {
    public enum Stage {
        /** The host has pressed Play, and the server has not answered yet. */
        UNOPENED,
        INVITING,
        PLAYING,
        FINISHED,
        /** The secret holds no seat, as far as is known. */
        OUTSIDE
    }

    public enum Note {
        NONE,
        /** The friend has offered a rematch, a draw or a take-back. */
        ASKED,
        /** The server knows of no such seat. It may again, once it is back on its own data. */
        MISSING
    }

    public static final Format<Pass> FORMAT = new Format<>("pass", Pass::write, Pass::read);

    /** The pass of someone who has not been to the room yet. */
    public static Pass visiting(String room, String secret) {
        return new Pass(room, secret, 0, Stage.OUTSIDE, Side.YELLOW, Game.NEW, "", Terms.PLAIN, 0, Note.NONE);
    }

    public boolean isUnfinished() {
        return stage != Stage.FINISHED && stage != Stage.OUTSIDE && note != Note.MISSING;
    }

    public boolean isSeat() {
        return stage != Stage.OUTSIDE;
    }

    public boolean isPlayersTurn() {
        return stage == Stage.PLAYING && isUnfinished() && game.position().toMove() == side;
    }

    /** Whether the friend is waiting for a move or an answer. */
    public boolean awaitsPlayer() {
        return isPlayersTurn() || note == Note.ASKED;
    }

    /** Whether it awaits the player for a reason that an earlier pass did not have. */
    public boolean callsSince(Pass before) {
        return awaitsPlayer() && !(before.awaitsPlayer() && game.equals(before.game) && stage == before.stage);
    }

    /** The id under which the secret is kept, once another has taken this pass's place. */
    public String spareId() {
        return room + "." + secret;
    }

    Pass withSecret(String other) {
        return new Pass(room, other, at, stage, side, game, friend, terms, settled, note);
    }

    Pass seenAt(long time) {
        return new Pass(room, secret, time, stage, side, game, friend, terms, settled, note);
    }

    Pass settledTo(int round) {
        return new Pass(room, secret, at, stage, side, game, friend, terms, round, note);
    }

    Pass outside() {
        return new Pass(room, secret, at, Stage.OUTSIDE, side, game, friend, terms, settled, Note.NONE);
    }

    Pass missing() {
        return new Pass(room, secret, at, stage, side, game, friend, terms, settled, Note.MISSING);
    }

    private JsonObject write() {
        JsonObject json = new JsonObject()
                .add("secret", secret)
                .add("at", at)
                .add("stage", Slugs.of(stage))
                .add("side", Slugs.of(side))
                .add("moves", game.toString())
                .add("friend", friend);
        if (!terms.equals(Terms.PLAIN)) {
            json.add("terms", terms.addTo(new JsonObject()));
        }
        if (settled > 0) {
            json.add("settled", settled);
        }
        return note == Note.NONE ? json : json.add("note", Slugs.of(note));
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
                fields.text("friend"),
                fields.optionalObject("terms").map(Terms::in).orElse(Terms.PLAIN),
                fields.count("settled"),
                fields.optionalChoice("note", Note.values()).orElse(Note.NONE));
    }
}
