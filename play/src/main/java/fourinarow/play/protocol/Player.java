package fourinarow.play.protocol;

import java.util.Optional;

/**
 * Whoever holds a seat.
 *
 * @param name empty if they gave none
 */
public record Player(String name, int wins, boolean wantsRematch) {
    public static final int LONGEST_NAME = 24;

    /** A friend's name, unless it is empty or would pass for the page's word for its own player, {@code you}. */
    public static Optional<String> friendsName(String name, String you) {
        return name.isEmpty() || name.equals(you) ? Optional.empty() : Optional.of(name);
    }
}
