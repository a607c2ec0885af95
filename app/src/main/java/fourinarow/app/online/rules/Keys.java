package fourinarow.app.online.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** What the database holds in place of secrets and addresses. */
public final class Keys {
    private Keys() {}

    /** A copy of the database opens no seat. A secret is long and random, so it needs neither a salt nor a slow hash. */
    public static String ofSecret(String secret) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }

    /**
     * Twenty bits, which are enough to count an address's rooms. There are so few addresses that all can be tried, so the
     * salt must be in no backup.
     */
    public static String ofAddress(String address, String salt) {
        return ofSecret(salt + address).substring(0, 5);
    }

    /** Enough of an id to follow it through the log, and too little to enter. */
    public static String label(String id) {
        return id.substring(0, 4);
    }
}
