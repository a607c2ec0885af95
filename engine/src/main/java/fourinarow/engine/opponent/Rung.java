package fourinarow.engine.opponent;

import static fourinarow.engine.opponent.Strength.looking;

import java.util.Optional;

/** The ladder of opponents, weakest first. {@code four dev arena} fits the ratings. */
public enum Rung {
    CHICK(480, looking(0).overlooking(70, 85, 95)),
    BUNNY(560, looking(0).lapsing(33, 33)),
    FROG(690, looking(0).overlooking(0, 5, 30)),
    PIG(900, looking(2).overlooking(5, 25, 55)),
    CAT(1080, looking(3).overlooking(0, 5, 30)),
    PANDA(1200, looking(4).lapsing(0, 10)),
    FOX(1380, looking(5)),
    BEAR(1590, looking(8)),
    WOLF(1750, looking(8).solving(0, 10, 12, 32)),
    TIGER(1830, looking(8).solving(6, 20, 14, 12)),
    OWL(1970, looking(8).solving(8, 55, 14, 4)),
    ROBOT(2080, looking(8).solving(0, 0, 0, 1));

    private final int rating;

    @SuppressWarnings("ImmutableEnumChecker") // Records of numbers.
    private final Strength strength;

    Rung(int rating, Strength strength) {
        this.rating = rating;
        this.strength = strength;
    }

    /** The rung that plays exactly as a level does. */
    public static Rung of(Level level) {
        return switch (level) {
            case EASY -> BUNNY;
            case MEDIUM -> PANDA;
            case HARD -> BEAR;
            case CRAZY -> ROBOT;
        };
    }

    /** From 1. */
    public int number() {
        return ordinal() + 1;
    }

    /** On Elo's scale, with Medium at 1200. It compares the rungs with each other, not with people. */
    public int rating() {
        return rating;
    }

    /** The level that this rung is, if any. */
    public Optional<Level> level() {
        for (Level level : Level.values()) {
            if (of(level) == this) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }

    /** Whether it ever asks the solver, which wants a table and the opening book. */
    public boolean solves() {
        return strength.mastery().from() < Integer.MAX_VALUE;
    }

    Strength strength() {
        return strength;
    }
}
