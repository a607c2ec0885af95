package fourinarow.play.protocol;

/** How much time each player has. */
public enum Pace {
    UNTIMED(0),
    ONE_MINUTE(1),
    THREE_MINUTES(3),
    TEN_MINUTES(10),
    /** The clock is full again after each move. */
    DAY_A_MOVE(24 * 60);

    private final int minutes;

    Pace(int minutes) {
        this.minutes = minutes;
    }

    public int millis() {
        return minutes * 60_000;
    }

    /** Whether both players must stay at the board. */
    public boolean isLive() {
        return this != UNTIMED && this != DAY_A_MOVE;
    }
}
