package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.message;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import java.util.Optional;

/** What a client sends. Each may safely be sent twice. See docs/protocol.md. */
public interface Request {
    /** The version of the protocol that these classes speak. */
    int VERSION = 3;

    JsonObject json();

    /** A socket's first message. It names the room or the tournament that the socket then stays in. */
    interface Arrival extends Request {
        String id();

        String secret();

        int version();
    }

    /** Is meant for one turn of a game. */
    interface ForTurn extends Request {
        int round();

        /** Those that the client has seen in this round, if it says. */
        Optional<Integer> takeBacks();
    }

    /** Opens a room, and enters it as its host. */
    record Create(String id, String secret, Side side, String name, Terms terms, int version) implements Arrival {
        public Create(String id, String secret, Side side, String name, Terms terms) {
            this(id, secret, side, name, terms, VERSION);
        }

        @Override
        public JsonObject json() {
            return terms.addTo(
                    arrival("create", this).add("side", Slugs.of(side)).add("name", name));
        }
    }

    /** Follows a room: from the seat that the secret holds, or else as a watcher. */
    record Enter(String id, String secret, int version) implements Arrival {
        public Enter(String id, String secret) {
            this(id, secret, VERSION);
        }

        @Override
        public JsonObject json() {
            return arrival("enter", this);
        }
    }

    /** Takes the free seat, or a place in a tournament. From a player who has a seat, it only changes their name. */
    record Join(String name) implements Request {
        @Override
        public JsonObject json() {
            return message("join").add("name", name);
        }
    }

    /** Deletes a room that nobody has joined. */
    record Cancel() implements Request {
        @Override
        public JsonObject json() {
            return message("cancel");
        }
    }

    /** Makes the move that is {@code number} in its game, from 1. */
    record Play(int round, int number, Move move, Optional<Integer> takeBacks) implements ForTurn {
        public Play(int round, int number, Move move) {
            this(round, number, move, Optional.empty());
        }

        @Override
        public JsonObject json() {
            JsonObject json = message("move").add("round", round).add("number", number);
            return forTurn(
                    switch (move.kind()) {
                        case DROP -> json.add("column", move.number());
                        case POP -> json.add("pop", move.number());
                        case DRAW -> json.add("draw", true);
                    },
                    this);
        }
    }

    record Resign(int round) implements Request {
        @Override
        public JsonObject json() {
            return message("resign").add("round", round);
        }
    }

    /** Asks for another game after this round. */
    record Rematch(int round) implements Request {
        @Override
        public JsonObject json() {
            return message("rematch").add("round", round);
        }
    }

    /** Makes an offer, while the board holds this many discs. */
    record Propose(int round, int discs, Offer.Kind kind, Optional<Integer> takeBacks) implements ForTurn {
        public Propose(int round, int discs, Offer.Kind kind) {
            this(round, discs, kind, Optional.empty());
        }

        @Override
        public JsonObject json() {
            return forTurn(offer("offer", round, discs, kind), this);
        }
    }

    /** Answers the opponent's offer, while the board holds this many discs. */
    record Respond(int round, int discs, Offer.Kind kind, boolean accept, Optional<Integer> takeBacks)
            implements ForTurn {
        public Respond(int round, int discs, Offer.Kind kind, boolean accept) {
            this(round, discs, kind, accept, Optional.empty());
        }

        @Override
        public JsonObject json() {
            return forTurn(offer(accept ? "accept" : "decline", round, discs, kind), this);
        }
    }

    record React(Reaction.Kind kind) implements Request {
        @Override
        public JsonObject json() {
            return message("react").add("kind", Slugs.of(kind));
        }
    }

    /** The answer to {@link Reply.Ping}. */
    record Pong() implements Request {
        @Override
        public JsonObject json() {
            return message("pong");
        }
    }

    static Optional<Envelope<Request>> parse(String text) {
        return Envelope.read(text, Request::read);
    }

    private static Request read(String type, Fields fields) {
        return switch (type) {
            case "create" ->
                new Create(
                        Token.ROOM.in(fields, "room"),
                        Token.SECRET.in(fields, "secret"),
                        fields.choice("side", Side.values()),
                        fields.optionalText("name").orElse(""),
                        Terms.in(fields),
                        version(fields));
            case "enter" ->
                new Enter(Token.ROOM.in(fields, "room"), Token.SECRET.in(fields, "secret"), version(fields));
            case "join" -> new Join(fields.optionalText("name").orElse(""));
            case "cancel" -> new Cancel();
            case "move" -> new Play(fields.number("round"), fields.number("number"), move(fields), takeBacks(fields));
            case "resign" -> new Resign(fields.number("round"));
            case "rematch" -> new Rematch(fields.number("round"));
            case "offer" ->
                new Propose(fields.number("round"), fields.number("discs"), offered(fields), takeBacks(fields));
            case "accept", "decline" ->
                new Respond(
                        fields.number("round"),
                        fields.number("discs"),
                        offered(fields),
                        type.equals("accept"),
                        takeBacks(fields));
            case "react" -> new React(fields.choice("kind", Reaction.Kind.values()));
            case "pong" -> new Pong();
            default -> TournamentRequest.read(type, fields);
        };
    }

    private static JsonObject arrival(String type, Arrival arrival) {
        JsonObject json = message(type).add("room", arrival.id()).add("secret", arrival.secret());
        return arrival.version() == 1 ? json : json.add("version", arrival.version());
    }

    private static JsonObject offer(String type, int round, int discs, Offer.Kind kind) {
        return message(type).add("round", round).add("discs", discs).add("kind", Slugs.of(kind));
    }

    private static JsonObject forTurn(JsonObject json, ForTurn request) {
        return request.takeBacks()
                .map(count -> json.add("takeBacks", (int) count))
                .orElse(json);
    }

    private static Move move(Fields fields) {
        if (fields.has("column")) {
            return Move.drop(fields.number("column") - 1);
        }
        return fields.isSet("draw") ? Move.DRAW : Move.pop(fields.number("pop") - 1);
    }

    private static Optional<Integer> takeBacks(Fields fields) {
        return fields.has("takeBacks") ? Optional.of(fields.count("takeBacks")) : Optional.empty();
    }

    private static Offer.Kind offered(Fields fields) {
        return fields.choice("kind", Offer.Kind.values());
    }

    private static int version(Fields fields) {
        return fields.has("version") ? fields.number("version") : 1;
    }
}
