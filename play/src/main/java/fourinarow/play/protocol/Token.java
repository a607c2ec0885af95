package fourinarow.play.protocol;

import fourinarow.play.Fields;
import java.util.Optional;
import java.util.function.IntSupplier;

/** The random texts of the protocol. A client makes them itself, so that it can save them before it asks for a seat. */
public enum Token {
    /** Names a room or a tournament, in its invitation: 60 bits. */
    ROOM(12),
    /** Holds a seat, and is shown to nobody but the server: 160 bits. */
    SECRET(32);

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz234567";

    private final int length;

    Token(int length) {
        this.length = length;
    }

    /** A new token, from a source that nobody can predict. */
    public String make(IntSupplier random) {
        return draw(LETTERS, length, random);
    }

    static String draw(String alphabet, int length, IntSupplier random) {
        StringBuilder drawn = new StringBuilder();
        while (drawn.length() < length) {
            drawn.append(alphabet.charAt(Math.floorMod(random.getAsInt(), alphabet.length())));
        }
        return drawn.toString();
    }

    public boolean fits(String text) {
        return text.length() == length && leading(text).length() == length;
    }

    /** A text up to its first letter that no token has: a chat may take the full stop after a link for part of it. */
    public static String leading(String text) {
        int end = 0;
        while (end < text.length() && LETTERS.indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return text.substring(0, end);
    }

    String in(Fields fields, String name) {
        return Optional.of(fields.text(name)).filter(this::fits).orElseThrow();
    }
}
