package fourinarow.play.protocol;

import java.util.Optional;
import java.util.function.IntSupplier;

/** Six letters that lead to a tournament while its entry is open. With no vowels they spell no word, and none looks like a digit. */
public record JoinCode(String letters) {
    /** Relative to the socket's address. The code follows it. */
    public static final String PATH = "/codes/";

    private static final String ALPHABET = "BCDFGHJKLMNPQRSTVWXZ";
    private static final int LENGTH = 6;

    /** From a source that nobody can predict. */
    public static JoinCode make(IntSupplier random) {
        return new JoinCode(Token.draw(ALPHABET, LENGTH, random));
    }

    /** As people type it: in either case, with spaces or a hyphen. */
    public static Optional<JoinCode> parse(String typed) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            char typedLetter = typed.charAt(i);
            char letter = typedLetter >= 'a' && typedLetter <= 'z' ? (char) (typedLetter - 'a' + 'A') : typedLetter;
            if (ALPHABET.indexOf(letter) >= 0) {
                letters.append(letter);
            } else if (letter != ' ' && letter != '-') {
                return Optional.empty();
            }
        }
        return letters.length() == LENGTH ? Optional.of(new JoinCode(letters.toString())) : Optional.empty();
    }

    /** In two halves, which are easier to keep in mind. */
    public String spaced() {
        return letters.substring(0, LENGTH / 2) + " " + letters.substring(LENGTH / 2);
    }
}
