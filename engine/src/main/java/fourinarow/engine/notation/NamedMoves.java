package fourinarow.engine.notation;

import fourinarow.engine.rules.Rules;
import java.util.Optional;

/** Moves that say which game they are of, as {@code 8x7.4455} does. */
record NamedMoves(String name, String moves) {
    /** Empty unless the text starts with what has the form of a name, and then a dot or its end. */
    static Optional<NamedMoves> of(String text) {
        int dot = text.contains(".") ? text.indexOf('.') : text.length();
        String name = text.substring(0, dot);
        // Such as 0x1 is as likely a row of a drawn board.
        boolean named = dot == text.length()
                ? Rules.parse(name).isPresent()
                : !Rules.flaw(name).equals(Optional.of(Rules.Flaw.FORM));
        return named
                ? Optional.of(new NamedMoves(name, text.substring(Math.min(dot + 1, text.length()))))
                : Optional.empty();
    }
}
