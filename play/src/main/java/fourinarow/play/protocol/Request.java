package fourinarow.play.protocol;

import static fourinarow.play.protocol.Envelope.field;
import static fourinarow.play.protocol.Envelope.message;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import java.util.Optional;

/** What a client sends. Each may safely be sent twice. See docs/protocol.md. */
public sealed interface Request {
    JsonObject json();

    /** Opens a room, and enters it as its host. */
    record Create(String room, String secret, Side side, String name) implements Request {
        @Override
        public JsonObject json() {
            return message("create")
                    .add("room", room)
                    .add("secret", secret)
                    .add("side", Slugs.of(side))
                    .add("name", name);
        }
    }

    /** Follows a room: from the seat that the secret holds, or else as a watcher. */
    record Enter(String room, String secret) implements Request {
        @Override
        public JsonObject json() {
            return message("enter").add("room", room).add("secret", secret);
        }
    }

    /** Takes the free seat. From a player who has a seat already, it only changes their name. */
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

    /** Drops the disc that is {@code number} in its game, from 1. */
    record Move(int round, int number, Column column) implements Request {
        @Override
        public JsonObject json() {
            return message("move").add("round", round).add("number", number).add("column", column.number());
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

    /** The answer to {@link Reply.Ping}. */
    record Pong() implements Request {
        @Override
        public JsonObject json() {
            return message("pong");
        }
    }

    static Optional<Request> parse(String text) {
        return Envelope.read(text, json -> switch (field(json, "type").asString()) {
            case "create" ->
                new Create(
                        token(json, "room", Token.ROOM),
                        token(json, "secret", Token.SECRET),
                        Envelope.constant(Side.values(), field(json, "side")),
                        json.getString("name", ""));
            case "enter" -> new Enter(token(json, "room", Token.ROOM), token(json, "secret", Token.SECRET));
            case "join" -> new Join(json.getString("name", ""));
            case "cancel" -> new Cancel();
            case "move" ->
                new Move(
                        field(json, "round").asInt(),
                        field(json, "number").asInt(),
                        Column.of(field(json, "column").asInt()));
            case "resign" -> new Resign(field(json, "round").asInt());
            case "rematch" -> new Rematch(field(json, "round").asInt());
            case "pong" -> new Pong();
            default -> throw new IllegalArgumentException();
        });
    }

    private static String token(JsonObject json, String name, Token kind) {
        return Optional.of(field(json, name).asString()).filter(kind::fits).orElseThrow();
    }
}
