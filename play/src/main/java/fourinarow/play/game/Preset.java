package fourinarow.play.game;

import fourinarow.engine.rules.Rules;
import java.util.Optional;
import java.util.stream.Stream;

/** The games that have a name. docs/boards.md says how they were chosen. */
public enum Preset {
    CLASSIC("7x6"),
    POP_OUT("7x6-pop"),
    SMALL("6x5"),
    LARGE("8x7"),
    WIDE("9x7"),
    FIVE("9x9-5");

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final Rules rules;

    Preset(String name) {
        rules = Rules.of(name);
    }

    public Rules rules() {
        return rules;
    }

    public static Optional<Preset> of(Rules rules) {
        return Stream.of(values()).filter(preset -> preset.rules.equals(rules)).findFirst();
    }
}
