package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.message;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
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
     * @param endedAt when its game had its result, in milliseconds since 1970, for one who comes later; else 0
     */
    record State(Room room, Optional<Seat> you, Presence presence, Optional<String> address, long now, long endedAt)
            implements Reply {
        @Override
        public JsonObject json() {
            JsonObject json = message("state").merge(RoomJson.write(room)).add("watchers", presence.watchers());
            for (Seat seat : Seat.values()) {
                new Fields(json)
                        .optionalObject(Slugs.of(seat))
                        .ifPresent(player -> player.json().add("here", presence.has(seat)));
            }
            you.ifPresent(seat -> json.add("you", Slugs.of(seat)));
            address.ifPresent(url -> json.add("address", url));
            if (endedAt != 0) {
                json.add("at", endedAt);
            }
            return now == 0 ? json : json.add("now", now);
        }

        static State read(Fields fields) {
            return new State(
                    RoomJson.read(fields),
                    fields.optionalChoice("you", Seat.values()),
                    new Presence(isHere(fields, Seat.HOST), isHere(fields, Seat.GUEST), fields.count("watchers")),
                    fields.optionalText("address"),
                    fields.wholeOrZero("now"),
                    fields.wholeOrZero("at"));
        }

        private static boolean isHere(Fields fields, Seat seat) {
            return fields.optionalObject(Slugs.of(seat))
                    .filter(player -> player.isSet("here"))
                    .isPresent();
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

    static Optional<Envelope<Reply>> parse(String text) {
        return Envelope.read(text, (type, fields) -> switch (type) {
            case "state" -> State.read(fields);
            case "tournament" -> TournamentState.read(fields);
            case "refused" -> new Refused(fields.choice("reason", Denial.values()));
            case "ping" -> new Ping();
            default -> throw new IllegalArgumentException();
        });
    }
}
