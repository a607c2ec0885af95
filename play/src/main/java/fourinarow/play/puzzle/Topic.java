package fourinarow.play.puzzle;

/** An idea with a series of puzzles. The first four are the chapters of the course. */
public enum Topic {
    THREATS,
    TWO_AT_ONCE,
    END_GAME,
    OPENING,
    PLANS,
    /** A won position, to be played out against Crazy. */
    CONVERT
}
