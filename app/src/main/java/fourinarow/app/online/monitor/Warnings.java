package fourinarow.app.online.monitor;

import fourinarow.app.online.quota.Allowance;
import fourinarow.app.online.rules.Limits;
import java.sql.SQLException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs what strangers can cause at will, but so seldom that they cannot fill the disk with it. */
public final class Warnings {
    private static final Logger LOG = LoggerFactory.getLogger(Warnings.class);

    private final Allowance lines = new Allowance(Limits.WARNINGS_PER_MINUTE, Duration.ofMinutes(1));
    private int leftOut;

    /** The database's failures take one line. Any other is a bug, and gets its stack trace. */
    public synchronized void failed(String what, Exception failure) {
        if (failure instanceof SQLException) {
            log(what + " failed: " + failure.getMessage());
        } else if (lines.take()) {
            LOG.error("{} failed", what, failure);
        }
    }

    public synchronized void log(String warning) {
        if (lines.take()) {
            LOG.warn("{}{}", warning, leftOut == 0 ? "" : " (" + leftOut + " more warnings were left out)");
            leftOut = 0;
        } else {
            leftOut++;
        }
    }
}
