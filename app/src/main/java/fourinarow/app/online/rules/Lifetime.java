package fourinarow.app.online.rules;

import java.time.Instant;
import java.util.Optional;

/**
 * What the database notes of a room or a tournament, besides its state.
 *
 * @param version of the row that this was read from; 0 if there is none yet
 * @param opener stands for the address that opened it; empty for the server's own machine
 */
public record Lifetime(long version, Instant expires, Optional<String> opener) {
    public boolean isOver(Instant now) {
        return !expires.isAfter(now);
    }

    public Lifetime atLeastUntil(Instant end) {
        return end.isAfter(expires) ? new Lifetime(version, end, opener) : this;
    }

    public Lifetime ended() {
        return new Lifetime(version, Instant.EPOCH, opener);
    }
}
