package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.message;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;

/** What a client sends to a tournament, besides {@link Request.Join}. */
public sealed interface TournamentRequest extends Request {

    /** Tournaments came with this version of the protocol, so a client that names none speaks it. */
    int FIRST_VERSION = 2;

    /** Makes a tournament, and follows it as its organiser. */
    record Organise(String id, String secret, TournamentTerms terms, int version)
            implements TournamentRequest, Arrival {
        public Organise(String id, String secret, TournamentTerms terms) {
            this(id, secret, terms, VERSION);
        }

        @Override
        public JsonObject json() {
            return terms.addTo(arrival("organise", this));
        }
    }

    /**
     * Follows a tournament, with whatever rights the secret holds.
     *
     * @param everyone whether it wants all rows of the standings, and not only the leaders'
     */
    record Follow(String id, String secret, boolean everyone, int version) implements TournamentRequest, Arrival {
        public Follow(String id, String secret) {
            this(id, secret, false, VERSION);
        }

        @Override
        public JsonObject json() {
            JsonObject json = arrival("follow", this);
            return everyone ? json.add("everyone", true) : json;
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
                        TournamentTerms.in(fields),
                        version(fields));
            case "follow" ->
                new Follow(
                        Token.ROOM.in(fields, "tournament"),
                        Token.SECRET.in(fields, "secret"),
                        fields.isSet("everyone"),
                        version(fields));
            case "sit-out" -> new SitOut(fields.flag("out"));
            case "advance" -> new Advance(fields.choice("stage", TournamentState.Stage.values()));
            case "admit" -> new Admit(fields.flag("open"));
            case "rename" -> new Rename(fields.number("player"), fields.text("name"));
            case "remove" -> new Remove(fields.number("player"));
            default -> throw new IllegalArgumentException();
        };
    }

    private static JsonObject arrival(String type, Arrival arrival) {
        JsonObject json = message(type).add("tournament", arrival.id()).add("secret", arrival.secret());
        return arrival.version() == FIRST_VERSION ? json : json.add("version", arrival.version());
    }

    private static int version(Fields fields) {
        return fields.has("version") ? fields.number("version") : FIRST_VERSION;
    }
}
