package fourinarow.app.online.quota;

import static fourinarow.app.online.rules.RefusedException.require;

import fourinarow.app.online.rules.Lifetime;
import fourinarow.app.online.rules.RefusedException;
import fourinarow.app.online.store.ExpiringStore;
import fourinarow.play.protocol.Denial;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** How many rooms, or tournaments, may be opened: in all, by one address, and by one address in an hour. */
public final class Quota {
    private final ExpiringStore store;
    private final int inAll;
    private final int perAddress;
    private final Allowances hourly;

    /** To count them all takes long, so in between the count is only added to. */
    private final Allowance recounts = new Allowance(1, Duration.ofSeconds(2));

    private long count;

    public Quota(ExpiringStore store, int inAll, int perAddress, int perAddressPerHour) {
        this.store = store;
        this.inAll = inAll;
        this.perAddress = perAddress;
        hourly = new Allowances(perAddressPerHour, Duration.ofHours(1));
    }

    /** The lifetime of one more, which this sender opens. */
    public Lifetime grant(Optional<String> sender, Instant now, Duration life) throws RefusedException, SQLException {
        require(hourly.take(sender), Denial.TOO_FAST);
        Optional<String> opener = sender.isPresent() ? Optional.of(store.opener(sender.get())) : Optional.empty();
        require(opener.isEmpty() || store.count(opener.get(), now) < perAddress, Denial.FULL);
        if (recounts.take()) {
            count = store.count(now);
        }
        require(count < inAll, Denial.FULL);
        count++;
        return new Lifetime(0, now.plus(life), opener);
    }
}
