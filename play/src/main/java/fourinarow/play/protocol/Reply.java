package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.constant;
import static fourinarow.play.protocol.Envelope.field;
import static fourinarow.play.protocol.Envelope.message;
import static fourinarow.play.protocol.Envelope.optional;

import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.play.Slugs;
import java.util.Optional;

/** What the server sends. See docs/protocol.md. */
public sealed interface Reply permits Reply.State, Reply.Refused, Reply.Ping, TournamentState {
    JsonObject json();

    /**
     * The whole room, as it is on the server's disk. This is also the acknowledgement of every request.
     *
     * @param you empty for a watcher
     * @param address where friends find the server, if it knows better than the client's own address
     * @param now the server's time, which the clocks run on; 0 in a room without clocks
     */
    record State(Room room, Optional<Seat> you, Presence presence, Optional<String> address, long now)
            implements Reply {
        @Override
        public JsonObject json() {
            JsonObject json = message("state").merge(RoomJson.write(room)).add("watchers", presence.watchers());
            for (Seat seat : Seat.values()) {
                optional(json, Slugs.of(seat))
                        .ifPresent(player -> player.asObject().add("here", presence.has(seat)));
            }
            you.ifPresent(seat -> json.add("you", Slugs.of(seat)));
            address.ifPresent(url -> json.add("address", url));
            return now == 0 ? json : json.add("now", now);
        }

        static State read(JsonObject json) {
            return new State(
                    RoomJson.read(json),
                    constant(Seat.values(), json, "you"),
                    new Presence(isHere(json, Seat.HOST), isHere(json, Seat.GUEST), json.getInt("watchers", 0)),
                    optional(json, "address").map(JsonValue::asString),
                    json.getLong("now", 0));
        }

        private static boolean isHere(JsonObject json, Seat seat) {
            return optional(json, Slugs.of(seat))
                    .filter(player -> player.asObject().getBoolean("here", false))
                    .isPresent();
        }
    }

    record Refused(Denial reason) implements Reply {
        /** To an outdated page it is {@code malformed}, at which that asks its player to reload. */
        @Override
        public JsonObject json() {
            return reason == Denial.OUTDATED
                    ? new Refused(Denial.MALFORMED).json().add("update", true)
                    : message("refused").add("reason", Slugs.of(reason));
        }

        private static Refused read(JsonObject json) {
            return new Refused(
                    json.getBoolean("update", false)
                            ? Denial.OUTDATED
                            : constant(Denial.values(), json, "reason").orElseThrow());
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
            case "tournament" -> TournamentState.read(json);
            case "refused" -> Refused.read(json);
            case "ping" -> new Ping();
            default -> throw new IllegalArgumentException();
        });
    }
}
