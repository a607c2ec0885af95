package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.constant;
import static fourinarow.play.protocol.Envelope.field;
import static fourinarow.play.protocol.Envelope.message;
import static fourinarow.play.protocol.Envelope.token;

import com.eclipsesource.json.JsonObject;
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

    static TournamentRequest read(String type, JsonObject json) {
        return switch (type) {
            case "organise" ->
                new Organise(
                        token(json, "tournament", Token.ROOM),
                        token(json, "secret", Token.SECRET),
                        field(json, "minutes").asInt(),
                        constant(Pace.values(), json, "pace").orElseThrow());
            case "follow" -> new Follow(token(json, "tournament", Token.ROOM), token(json, "secret", Token.SECRET));
            case "sit-out" -> new SitOut(field(json, "out").asBoolean());
            case "advance" ->
                new Advance(
                        constant(TournamentState.Stage.values(), json, "stage").orElseThrow());
            case "admit" -> new Admit(field(json, "open").asBoolean());
            case "rename" ->
                new Rename(field(json, "player").asInt(), field(json, "name").asString());
            case "remove" -> new Remove(field(json, "player").asInt());
            default -> throw new IllegalArgumentException();
        };
    }
}
