package fourinarow.play.messages;

import fourinarow.engine.rules.Move;
import fourinarow.play.Slugs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Something to tell the player, in no language yet: a key of the catalogue, and its arguments.
 *
 * <pre>{@code
 * say("board.full").with("column", column)    // board.full=Column {column} is full.
 * }</pre>
 *
 * Write the key and the arguments' names as literals in one chain: the build checks them against the catalogue.
 *
 * @param arguments each an {@link Integer}, a {@link String}, a {@code Message}, or a {@link List} of alternatives
 */
public record Message(String key, Map<String, Object> arguments) {
    /** No words at all. */
    public static final Message NONE = new Message("", Map.of());

    public static Message say(String key) {
        return new Message(key, Map.of());
    }

    public static Message number(int number) {
        return say("number").with("number", number);
    }

    public boolean isNone() {
        return key.isEmpty();
    }

    public Message with(String name, int number) {
        return plus(name, number);
    }

    /** Text that is the same in every language, such as a player's name. */
    public Message with(String name, String text) {
        return plus(name, text);
    }

    public Message with(String name, Message words) {
        return plus(name, words);
    }

    /** For a {@code select} on {@code true}. */
    public Message with(String name, boolean holds) {
        return plus(name, Boolean.toString(holds));
    }

    /** For a {@code select} on the constant's name in lower case. ICU allows no hyphen there. */
    public Message with(String name, Enum<?> choice) {
        return plus(name, Slugs.of(choice).replace('-', '_'));
    }

    /** As what follows the word "column": "3", or "3 (pop)". */
    public Message with(String name, Move move) {
        return plus(name, column(move));
    }

    /** "2, 3 or 6". */
    public Message with(String name, List<Move> anyOf) {
        List<Message> columns = new ArrayList<>();
        anyOf.forEach(move -> columns.add(column(move)));
        return plus(name, columns);
    }

    /** A heading, as a sentence to be read out. */
    public Message asSentence() {
        return isNone() ? this : say("sentence").with("heading", this);
    }

    /** One whole sentence after another. */
    public Message then(Message next) {
        return isNone()
                ? next
                : next.isNone() ? this : say("sentences").with("first", this).with("next", next);
    }

    /** These words, unless there are none. */
    public Message or(Message other) {
        return isNone() ? other : this;
    }

    private Message plus(String name, Object value) {
        Map<String, Object> all = new HashMap<>(arguments);
        all.put(name, value);
        return new Message(key, all);
    }

    private static Message column(Move move) {
        return move.isDrop()
                ? number(move.number())
                : say("move.column").with("pop", move.isPop()).with("column", move.number());
    }
}
