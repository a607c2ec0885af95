package fourinarow.play.online;

import fourinarow.play.protocol.Token;
import java.util.function.IntSupplier;

/**
 * This browser's way into a room or a tournament.
 *
 * @param id that of the room or the tournament
 */
public record Credentials(String id, String secret) {
    public Credentials {
        if (!Token.ROOM.fits(id) || !Token.SECRET.fits(secret)) {
            throw new IllegalArgumentException("not a room's id and a secret");
        }
    }

    /** {@code random} must be a source that nobody can predict. */
    public static Credentials forVisiting(String id, IntSupplier random) {
        return new Credentials(id, Token.SECRET.make(random));
    }

    public static Credentials forMaking(IntSupplier random) {
        return forVisiting(Token.ROOM.make(random), random);
    }

    /** What {@link #key} wrote. */
    public static Credentials of(String key) {
        String id = Token.leading(key);
        return new Credentials(id, key.substring(id.length() + 1));
    }

    /** Names a save, so that a restored one never takes the place of another with a different secret. */
    public String key() {
        return id + "." + secret;
    }
}
