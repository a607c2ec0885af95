package fourinarow.engine.advice;

/** How a move compares with the best one. */
public enum Verdict {
    BEST,
    /** The same result, but a later win or an earlier loss. */
    INEXACT,
    /** A win became a draw, or a draw a loss. */
    MISTAKE,
    /** A win became a loss. */
    BLUNDER;

    /** Both are for the side that moved. */
    public static Verdict of(Forecast best, Forecast played) {
        return switch (best.sign() - played.sign()) {
            case 0 -> best.equals(played) ? BEST : INEXACT;
            case 1 -> MISTAKE;
            default -> BLUNDER;
        };
    }

    public boolean keepsResult() {
        return this == BEST || this == INEXACT;
    }
}
