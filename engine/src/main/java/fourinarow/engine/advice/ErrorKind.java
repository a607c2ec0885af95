package fourinarow.engine.advice;

/** What it would have taken to avoid an error, from the least to the most. */
public enum ErrorKind {
    /** A look at the board; see {@link Oversight}. The only kind that need not change the result. */
    OVERSIGHT,
    /** Following a few threats. */
    TACTIC,
    /** Knowing a strategy that holds against every defence. */
    PLAN,
    /** Remembering: nobody can calculate so early. */
    OPENING,
    /** A solver. */
    DEEP;

    /** The moves of a game that count as its opening. */
    public static final int OPENING_MOVES = 12;
}
