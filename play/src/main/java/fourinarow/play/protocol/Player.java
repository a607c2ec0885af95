package fourinarow.play.protocol;

/**
 * Whoever holds a seat.
 *
 * @param name empty if they gave none
 */
public record Player(String name, int wins, boolean wantsRematch) {
    public static final int LONGEST_NAME = 24;
}
