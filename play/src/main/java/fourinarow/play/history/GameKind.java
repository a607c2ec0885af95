package fourinarow.play.history;

import fourinarow.engine.opponent.Level;
import java.util.Optional;

/** Whom a game is played against. Each kind has a scoreboard of its own. */
public enum GameKind {
    // The computer's levels come first, in the order of Level.
    EASY,
    MEDIUM,
    HARD,
    CRAZY,
    TWO_PLAYERS,
    ONLINE;

    public static GameKind against(Level level) {
        return values()[level.ordinal()];
    }

    /** Empty when both sides are people. */
    public Optional<Level> level() {
        return compareTo(CRAZY) <= 0 ? Optional.of(Level.values()[ordinal()]) : Optional.empty();
    }
}
