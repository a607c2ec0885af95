package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.constant;
import static fourinarow.play.protocol.Envelope.field;
import static fourinarow.play.protocol.Envelope.message;
import static fourinarow.play.protocol.Envelope.optional;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import java.util.Optional;

/** What the server sends. See docs/protocol.md. */
public sealed interface Reply {
    JsonObject json();

    /**
     * The whole room, as it is on the server's disk. This is also the acknowledgement of every request.
     *
     * @param you empty for a watcher
     * @param address where friends find the server, if it knows better than the client's own address
     */
    record State(Room room, Optional<Seat> you, Presence presence, Optional<String> address) implements Reply {
        @Override
        public JsonObject json() {
            JsonObject json = message("state")
                    .add("round", room.round())
                    .add("hostSide", Slugs.of(room.hostSide()))
                    .add("moves", room.game().toString())
                    .add("host", json(room.host(), presence.host()))
                    .add("watchers", presence.watchers());
            room.guest().ifPresent(guest -> json.add("guest", json(guest, presence.guest())));
            room.resigned().ifPresent(side -> json.add("resigned", Slugs.of(side)));
            you.ifPresent(seat -> json.add("you", Slugs.of(seat)));
            address.ifPresent(url -> json.add("address", url));
            return json;
        }

        private static JsonObject json(Player player, boolean here) {
            return Json.object()
                    .add("name", player.name())
                    .add("wins", player.wins())
                    .add("rematch", player.wantsRematch())
                    .add("here", here);
        }

        private static State read(JsonObject json) {
            JsonObject host = field(json, "host").asObject();
            Optional<JsonObject> guest = optional(json, "guest").map(JsonValue::asObject);
            Room room = new Room(
                    field(json, "round").asInt(),
                    constant(Side.values(), field(json, "hostSide")),
                    Game.of(field(json, "moves").asString()),
                    optional(json, "resigned").map(side -> constant(Side.values(), side)),
                    player(host),
                    guest.map(State::player));
            return new State(
                    room,
                    optional(json, "you").map(seat -> constant(Seat.values(), seat)),
                    new Presence(isHere(host), guest.filter(State::isHere).isPresent(), json.getInt("watchers", 0)),
                    optional(json, "address").map(JsonValue::asString));
        }

        private static Player player(JsonObject json) {
            return new Player(json.getString("name", ""), json.getInt("wins", 0), json.getBoolean("rematch", false));
        }

        private static boolean isHere(JsonObject player) {
            return player.getBoolean("here", false);
        }
    }

    record Refused(Denial reason) implements Reply {
        @Override
        public JsonObject json() {
            return message("refused").add("reason", Slugs.of(reason));
        }
    }

    /** A sign of life, which a page can see and a WebSocket's own ping is not. */
    record Ping() implements Reply {
        @Override
        public JsonObject json() {
            return message("ping");
        }
    }

    static Optional<Reply> parse(String text) {
        return Envelope.read(text, json -> switch (field(json, "type").asString()) {
            case "state" -> State.read(json);
            case "refused" -> new Refused(constant(Denial.values(), field(json, "reason")));
            case "ping" -> new Ping();
            default -> throw new IllegalArgumentException();
        });
    }
}
