package fourinarow.play.online;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.game.Players;
import fourinarow.play.online.RoomSummary.Note;
import fourinarow.play.online.RoomSummary.Stage;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.Format;

/**
 * What this browser keeps of a room.
 *
 * @param at when the player was last there, in milliseconds since 1970
 * @param settled the round up to which every result has been recorded
 */
public record SavedSeat(Credentials credentials, long at, RoomSummary summary, int settled) {
    public static final Format<SavedSeat> FORMAT = new Format<>("pass", SavedSeat::write, SavedSeat::read);

    /** For someone who has not been to the room yet. */
    public static SavedSeat visiting(Credentials credentials, long at) {
        return new SavedSeat(credentials, at, RoomSummary.unseen(Stage.OUTSIDE, Side.YELLOW, Terms.PLAIN), 0);
    }

    public String room() {
        return credentials.id();
    }

    SavedSeat with(Credentials other) {
        return new SavedSeat(other, at, summary, settled);
    }

    SavedSeat outside() {
        return new SavedSeat(credentials, at, summary.with(Stage.OUTSIDE, Note.NONE), settled);
    }

    SavedSeat missing() {
        return new SavedSeat(credentials, at, summary.with(summary.stage(), Note.MISSING), settled);
    }

    private JsonObject write() {
        JsonObject json = new JsonObject()
                .add("secret", credentials.secret())
                .add("at", at)
                .add("stage", Slugs.of(summary.stage()))
                .add("side", Slugs.of(summary.players().side()))
                .add("moves", summary.game().movesText())
                .add("friend", summary.players().friend());
        if (!summary.terms().equals(Terms.PLAIN)) {
            json.add("terms", summary.terms().addTo(new JsonObject()));
        }
        if (summary.unbegun()) {
            json.add("unbegun", true);
        }
        Fields.add(json, summary.game().rules());
        if (settled > 0) {
            json.add("settled", settled);
        }
        return summary.note() == Note.NONE ? json : json.add("note", Slugs.of(summary.note()));
    }

    private static SavedSeat read(String room, Fields fields) {
        RoomSummary summary = new RoomSummary(
                fields.choice("stage", Stage.values()),
                fields.optionalChoice("note", Note.values()).orElse(Note.NONE),
                new Players.Online(fields.choice("side", Side.values()), "", fields.text("friend")),
                fields.game("moves"),
                fields.optionalObject("terms").map(Terms::in).orElse(Terms.PLAIN),
                fields.isSet("unbegun"));
        return new SavedSeat(
                new Credentials(room, fields.text("secret")), fields.time("at"), summary, fields.count("settled"));
    }
}
