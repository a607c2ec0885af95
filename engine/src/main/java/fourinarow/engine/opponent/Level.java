package fourinarow.engine.opponent;

/** How well the computer plays, weakest first. */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    CRAZY
}
