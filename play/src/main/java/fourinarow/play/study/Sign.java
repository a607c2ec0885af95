package fourinarow.play.study;

import java.util.Arrays;
import java.util.Optional;

/** What is thought of a move, as in chess. */
public enum Sign {
    NONE(""),
    GOOD("!"),
    BRILLIANT("!!"),
    INTERESTING("!?"),
    DUBIOUS("?!"),
    MISTAKE("?"),
    BLUNDER("??");

    private final String text;

    Sign(String text) {
        this.text = text;
    }

    public static Optional<Sign> of(String text) {
        return Arrays.stream(values()).filter(sign -> sign.text.equals(text)).findFirst();
    }

    public String text() {
        return text;
    }

    public boolean praises() {
        return text.startsWith("!");
    }

    public boolean blames() {
        return text.startsWith("?");
    }
}
