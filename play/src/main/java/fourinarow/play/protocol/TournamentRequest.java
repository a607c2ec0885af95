package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.message;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;

/** What a client sends to a tournament, besides {@link Request.Join}. */
public sealed interface TournamentRequest extends Request {
    int LONGEST_MINUTES = 120;

    /** Makes a tournament, and follows it as its organiser. */
    record Organise(String id, String secret, int minutes, Pace pace) implements TournamentRequest, Arrival {
        @Override
        public JsonObject json() {
            return message("organise")
                    .add("tournament", id)
                    .add("secret", secret)
                    .add("minutes", minutes)
                    .add("pace", Slugs.of(pace));
        }
    }

    /** Follows a tournament, with whatever rights the secret holds. */
    record Follow(String id, String secret) implements TournamentRequest, Arrival {
        @Override
        public JsonObject json() {
            return message("follow").add("tournament", id).add("secret", secret);
        }
    }

    /** A player sits out, or comes back. A game in hand goes on. */
    record SitOut(boolean out) implements TournamentRequest {
        @Override
        public JsonObject json() {
            return message("sit-out").add("out", out);
        }
    }

    /** The organiser starts it, stops the pairing, or ends it without waiting for the last games. */
    record Advance(TournamentState.Stage stage) implements TournamentRequest {
        @Override
        public JsonObject json() {
            return message("advance").add("stage", Slugs.of(stage));
        }
    }

    /** The organiser opens or closes entry. */
    record Admit(boolean open) implements TournamentRequest {
        @Override
        public JsonObject json() {
            return message("admit").add("open", open);
        }
    }

    record Rename(int player, String name) implements TournamentRequest {
        @Override
        public JsonObject json() {
            return message("rename").add("player", player).add("name", name);
        }
    }

    record Remove(int player) implements TournamentRequest {
        @Override
        public JsonObject json() {
            return message("remove").add("player", player);
        }
    }

    static TournamentRequest read(String type, Fields fields) {
        return switch (type) {
            case "organise" ->
                new Organise(
                        Token.ROOM.in(fields, "tournament"),
                        Token.SECRET.in(fields, "secret"),
                        fields.number("minutes"),
                        fields.choice("pace", Pace.values()));
            case "follow" -> new Follow(Token.ROOM.in(fields, "tournament"), Token.SECRET.in(fields, "secret"));
            case "sit-out" -> new SitOut(fields.flag("out"));
            case "advance" -> new Advance(fields.choice("stage", TournamentState.Stage.values()));
            case "admit" -> new Admit(fields.flag("open"));
            case "rename" -> new Rename(fields.number("player"), fields.text("name"));
            case "remove" -> new Remove(fields.number("player"));
            default -> throw new IllegalArgumentException();
        };
    }
}
