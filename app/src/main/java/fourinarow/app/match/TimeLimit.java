package fourinarow.app.match;

/**
 * How long a bot may think, by Kaggle's rule.
 *
 * @param extraMillis a bank for each game, which pays for whatever a move takes beyond {@code moveMillis}
 */
record TimeLimit(int moveMillis, int extraMillis) {
    /** What a process's first answer gets on top. */
    static final int START_MILLIS = 10_000;

    String overrun() {
        return "it gave no answer within " + moveMillis + " ms (--move-ms)"
                + (extraMillis == 0 ? "" : " and the game's " + extraMillis + " ms of extra time (--extra-ms)");
    }
}
