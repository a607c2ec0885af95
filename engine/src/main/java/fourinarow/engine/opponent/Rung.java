package fourinarow.engine.opponent;

import static fourinarow.engine.opponent.Strength.looking;

import fourinarow.engine.game.Position;
import java.util.Optional;

/** The ladder of opponents, weakest first. Each one's comment is its style; {@code four dev arena} fits the ratings. */
public enum Rung {
    /** Plans nothing, and misses most of your threats. */
    CHICK(250, looking(0).overlooking(70, 85, 95)),
    /** Hops about, and misses one threat in three. */
    BUNNY(450, looking(0).lapsing(33, 33)),
    /** Always stops a tower, but often misses a diagonal. */
    FROG(640, looking(0).overlooking(0, 5, 30)),
    /** Hogs the middle, and walks into traps. */
    PIG(830, looking(2).overlooking(5, 25, 55)),
    /** Pounces on a double threat, but can doze through a diagonal. */
    CAT(1020, looking(3).overlooking(0, 5, 30)),
    /** Blocks every three, but now and then drops a disc without thinking. */
    PANDA(1200, looking(4).lapsing(0, 10)),
    /** Sets traps three moves deep, and is never careless. */
    FOX(1370, looking(5)),
    /** Sees every win and every danger four moves ahead. */
    BEAR(1540, looking(8)),
    /** Never lets go in the end game. */
    WOLF(1730, looking(8).solving(0, 10, 12)),
    /** Knows the openings by heart. */
    TIGER(1920, looking(8).solving(6, 20, 14)),
    /** Almost perfect: its rare mistakes come early in the middle game. */
    OWL(2110, looking(8).solving(8, 55, 14)),
    /** Never makes a mistake. */
    ROBOT(2300, looking(8).solving(0, 0, 0));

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
        return strength.mastery().from() < Position.CELLS;
    }

    Strength strength() {
        return strength;
    }
}
