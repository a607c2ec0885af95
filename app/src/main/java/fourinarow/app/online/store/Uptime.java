package fourinarow.app.online.store;

import java.time.Duration;
import java.time.Instant;

/**
 * What the servers have made of the database's clock, in milliseconds. A gap between two beats is an outage or a jump of
 * that clock. Nobody can tell which after a restart, so both are treated alike.
 *
 * @param seen that clock at the latest beat; 0 before the first
 * @param lost how far the games' clocks are behind it
 * @param skipped how far the calendar that rooms expire by is behind it
 */
record Uptime(long seen, long lost, long skipped) {
    private static final int GAP_MILLIS = 2000;

    /** A page that has lost the server tries again within five seconds. */
    private static final int RETURN_MILLIS = 6000;

    /** No gap ages a room by more. */
    private static final long LONGEST_AGEING = Duration.ofDays(1).toMillis();

    /** After a beat at this time. A server that is {@code returning} has just started, or could not save. */
    Uptime at(long clock, boolean returning) {
        if (seen == 0) {
            return new Uptime(clock, lost, skipped);
        }
        long step = clock - seen;
        if (!returning && Math.abs(step) <= GAP_MILLIS) {
            return new Uptime(clock, lost, skipped);
        }
        long aged = Math.min(Math.max(step, 0), LONGEST_AGEING);
        return new Uptime(clock, lost + step + RETURN_MILLIS, skipped + step - aged);
    }

    ServerTime.Now plus(long millis) {
        long clock = seen + millis;
        return new ServerTime.Now(clock - lost, Instant.ofEpochMilli(clock - skipped), Instant.ofEpochMilli(clock));
    }
}
