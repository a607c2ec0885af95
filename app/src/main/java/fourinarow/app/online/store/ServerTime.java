package fourinarow.app.online.store;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;

/**
 * The time, which is the database's and so the same on every server. It moves on by beats, and a beat succeeds only
 * while a move could be saved. For one thread, but for {@link #latest}.
 */
public final class ServerTime {
    /**
     * One moment.
     *
     * @param play what the games' clocks run on, in milliseconds
     * @param calendar what rooms and tournaments expire by
     * @param date what people are shown
     */
    public record Now(long play, Instant calendar, Instant date) {}

    private record Reading(long clock, Uptime stored) {}

    private static final int BEAT_MILLIS = 900;

    private final Database database;
    private volatile Uptime uptime = new Uptime(0, 0, 0);
    private boolean beating;
    private long beatAt;

    public ServerTime(Database database) {
        this.database = database;
    }

    /** Throws if no move could be saved. Between two beats it asks the database nothing. */
    public Now now() throws SQLException {
        if (!beating || sinceBeat() >= BEAT_MILLIS) {
            beat();
        }
        // This process may have been frozen since the line above.
        return uptime.plus(Math.min(sinceBeat(), BEAT_MILLIS));
    }

    /** The time of the latest beat. While nothing can be saved, the clocks stand there. */
    public Now latest() {
        return uptime.plus(0);
    }

    /** It changes whenever the clocks have stood. */
    public long lost() {
        return uptime.lost();
    }

    /** Throws if no move could be saved. No lock outlasts a statement, so a server that freezes here holds up no other. */
    public void beat() throws SQLException {
        boolean returning = !beating;
        beating = false;
        while (!beating) {
            Reading reading = read();
            uptime = reading.stored;
            database.checkWritable();
            beating = advance(reading.stored.at(reading.clock, returning));
        }
        beatAt = System.nanoTime();
    }

    private Reading read() throws SQLException {
        String select = "SELECT " + database.clock() + ", seen, lost, skipped FROM uptime";
        return database.read(sql -> sql.query(
                        select,
                        row -> new Reading(row.getLong(1), new Uptime(row.getLong(2), row.getLong(3), row.getLong(4)))))
                .get(0);
    }

    /** False if another server has beaten meanwhile. */
    private boolean advance(Uptime next) throws SQLException {
        int written = database.read(sql -> sql.update(
                "UPDATE uptime SET seen = ?, lost = ?, skipped = ? WHERE seen = ? AND lost = ? AND skipped = ?",
                next.seen(),
                next.lost(),
                next.skipped(),
                uptime.seen(),
                uptime.lost(),
                uptime.skipped()));
        if (written > 0) {
            uptime = next;
        }
        return written > 0;
    }

    private long sinceBeat() {
        return Duration.ofNanos(System.nanoTime() - beatAt).toMillis();
    }
}
