package fourinarow.engine.advice;

/** What it would have taken to avoid an error, from the least to the most. */
public enum ErrorKind {
    /** A look at the board; see {@link Oversight}. It need not change the result. */
    OVERSIGHT,
    /** Following a few threats. */
    TACTIC,
    /** Knowing a strategy that holds against every defence. */
    PLAN,
    /** A feeling for what usually works: nothing small is proved, but the {@link Chances} fell. */
    CHANCES,
    /** Remembering: nobody can calculate so early. */
    OPENING,
    /** A solver. */
    DEEP
}
