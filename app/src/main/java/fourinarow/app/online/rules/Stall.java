package fourinarow.app.online.rules;

/** A spell of the server's time in which the player to move in one room could not have had a move saved. */
public record Stall(long from, long until) {
    /** The end of a spell that lasts until the room is next saved. */
    public static final long OPEN = Long.MAX_VALUE;
}
