package fourinarow.app.online.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;

/** A room, and the keys to its seats. A key is the hash of a secret, so a copy of the database opens no seat. */
public record SavedRoom(String id, Room room, String hostKey, Optional<String> guestKey) {
    /** A secret is long and random, so it needs neither a salt nor a slow hash. */
    public static String key(String secret) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }

    public Optional<Seat> seat(String key) {
        return key.equals(hostKey)
                ? Optional.of(Seat.HOST)
                : guestKey.filter(key::equals).map(held -> Seat.GUEST);
    }

    /** Enough of the id to follow a room through the log, and too little to enter it. */
    public String label() {
        return id.substring(0, 4);
    }
}
