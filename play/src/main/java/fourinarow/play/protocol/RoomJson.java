package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.constant;
import static fourinarow.play.protocol.Envelope.field;
import static fourinarow.play.protocol.Envelope.optional;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import java.util.Optional;

/** A room as JSON, on the wire and in the server's database. A plain room has only the first version's fields. */
public final class RoomJson {
    private RoomJson() {}

    public static JsonObject write(Room room) {
        Round round = room.current();
        JsonObject json = Json.object()
                .add("round", round.number())
                .add("hostSide", Slugs.of(round.hostSide()))
                .add("moves", round.game().toString())
                .add("host", write(room.host()));
        room.guest().ifPresent(guest -> json.add("guest", write(guest)));
        round.ending().ifPresent(ending -> json.add(Slugs.of(ending.cause()), Slugs.of(ending.by())));
        round.offer()
                .ifPresent(offer ->
                        json.add("offer", said(offer.kind(), offer.by()).add("declined", offer.declined())));
        room.reaction()
                .ifPresent(said ->
                        json.add("reaction", said(said.kind(), said.by()).add("number", said.number())));
        if (!room.terms().equals(Terms.PLAIN)) {
            Clocks clocks = round.clocks();
            room.terms()
                    .addTo(json)
                    .add("given", round.given())
                    .add("calledOff", room.calledOff())
                    .add("redMillis", clocks.red())
                    .add("yellowMillis", clocks.yellow())
                    .add("since", clocks.since());
        }
        return json;
    }

    public static Room read(JsonObject json) {
        Round round = new Round(
                field(json, "round").asInt(),
                constant(Side.values(), json, "hostSide").orElseThrow(),
                Game.of(field(json, "moves").asString()),
                json.getInt("given", 0),
                ending(json),
                new Clocks(json.getInt("redMillis", 0), json.getInt("yellowMillis", 0), json.getLong("since", 0)),
                optional(json, "offer").map(offer -> offer(offer.asObject())));
        return new Room(
                Terms.in(json),
                round,
                player(field(json, "host")),
                optional(json, "guest").map(RoomJson::player),
                json.getInt("calledOff", 0),
                optional(json, "reaction").map(reaction -> reaction(reaction.asObject())));
    }

    private static JsonObject write(Player player) {
        return Json.object()
                .add("name", player.name())
                .add("wins", player.wins())
                .add("rematch", player.wantsRematch());
    }

    private static JsonObject said(Enum<?> kind, Enum<?> by) {
        return Json.object().add("kind", Slugs.of(kind)).add("by", Slugs.of(by));
    }

    private static Player player(JsonValue value) {
        JsonObject json = value.asObject();
        return new Player(json.getString("name", ""), json.getInt("wins", 0), json.getBoolean("rematch", false));
    }

    private static Optional<Ending> ending(JsonObject json) {
        for (Ending.Cause cause : Ending.Cause.values()) {
            Optional<Side> by = constant(Side.values(), json, Slugs.of(cause));
            if (by.isPresent()) {
                return Optional.of(new Ending(cause, by.get()));
            }
        }
        return Optional.empty();
    }

    private static Offer offer(JsonObject json) {
        return new Offer(
                constant(Offer.Kind.values(), json, "kind").orElseThrow(),
                constant(Side.values(), json, "by").orElseThrow(),
                json.getBoolean("declined", false));
    }

    private static Reaction reaction(JsonObject json) {
        return new Reaction(
                constant(Reaction.Kind.values(), json, "kind").orElseThrow(),
                constant(Seat.values(), json, "by").orElseThrow(),
                json.getInt("number", 0));
    }
}
