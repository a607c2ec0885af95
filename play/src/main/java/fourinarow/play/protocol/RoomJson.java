package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import java.util.Optional;

/** A room as JSON, on the wire and in the server's database. A field that says nothing is left out. */
public final class RoomJson {
    private RoomJson() {}

    public static JsonObject write(Room room) {
        Round round = room.current();
        JsonObject json = Json.object()
                .add("round", round.number())
                .add("hostSide", Slugs.of(round.hostSide()))
                .add("moves", round.game().movesText())
                .add("host", write(room.host()));
        room.guest().ifPresent(guest -> json.add("guest", write(guest)));
        round.ending().ifPresent(ending -> add(ending, json));
        round.offer()
                .ifPresent(offer ->
                        json.add("offer", said(offer.kind(), offer.by()).add("declined", offer.declined())));
        room.reaction()
                .ifPresent(said ->
                        json.add("reaction", said(said.kind(), said.by()).add("number", said.number())));
        if (round.takeBacks() > 0) {
            json.add("takeBacks", round.takeBacks());
        }
        if (!room.terms().equals(Terms.PLAIN)) {
            Clocks clocks = round.clocks();
            room.terms()
                    .addTo(json)
                    .add("given", round.start().discs())
                    .add("calledOff", room.calledOff())
                    .add("redMillis", clocks.red())
                    .add("yellowMillis", clocks.yellow())
                    .add("since", clocks.since());
        }
        return json;
    }

    public static Room read(Fields fields) {
        Round round = new Round(
                fields.number("round"),
                fields.choice("hostSide", Side.values()),
                fields.game("moves"),
                Start.in(fields),
                ending(fields),
                new Clocks(fields.count("redMillis"), fields.count("yellowMillis"), fields.wholeOrZero("since")),
                fields.optionalObject("offer").map(RoomJson::offer),
                fields.count("takeBacks"));
        return new Room(
                Terms.in(fields),
                round,
                player(fields.object("host")),
                fields.optionalObject("guest").map(RoomJson::player),
                fields.count("calledOff"),
                fields.optionalObject("reaction").map(RoomJson::reaction));
    }

    private static JsonObject write(Player player) {
        return Json.object()
                .add("name", player.name())
                .add("wins", player.wins())
                .add("rematch", player.wantsRematch());
    }

    /** A client that does not know why must still know that a game was called off. */
    private static void add(Ending ending, JsonObject json) {
        json.add(Slugs.of(ending.cause()), Slugs.of(ending.by()));
        if (ending.cause() == Ending.Cause.STOPPED) {
            add(new Ending(Ending.Cause.CALLED_OFF, ending.by()), json);
        }
    }

    private static JsonObject said(Enum<?> kind, Enum<?> by) {
        return Json.object().add("kind", Slugs.of(kind)).add("by", Slugs.of(by));
    }

    private static Player player(Fields fields) {
        return new Player(fields.text("name"), fields.count("wins"), fields.isSet("rematch"));
    }

    private static Optional<Ending> ending(Fields fields) {
        for (Ending.Cause cause : Ending.Cause.values()) {
            Optional<Side> by = fields.optionalChoice(Slugs.of(cause), Side.values());
            if (by.isPresent()) {
                return Optional.of(new Ending(cause, by.get()));
            }
        }
        return Optional.empty();
    }

    private static Offer offer(Fields fields) {
        return new Offer(
                fields.choice("kind", Offer.Kind.values()),
                fields.choice("by", Side.values()),
                fields.isSet("declined"));
    }

    private static Reaction reaction(Fields fields) {
        return new Reaction(
                fields.choice("kind", Reaction.Kind.values()),
                fields.choice("by", Seat.values()),
                fields.count("number"));
    }
}
