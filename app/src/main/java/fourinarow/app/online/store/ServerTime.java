package fourinarow.app.online.store;

import java.sql.SQLException;
import java.time.Clock;

/**
 * The time that the games' clocks run on. It is the same on every server, and leaves out each spell in which none of
 * them could reach the database. For one thread.
 */
public final class ServerTime {
    private static final int BEAT_MILLIS = 900;
    private static final int OUTAGE_MILLIS = 3000;

    /** A page that has lost the server tries again within five seconds. */
    private static final int RETURN_MILLIS = 6000;

    private static final String BEAT = """
            UPDATE uptime SET
              lost = lost + CASE WHEN seen > 0 AND seen < ? THEN ? - seen ELSE 0 END,
              seen = CASE WHEN seen < ? THEN ? ELSE seen END""";

    private final Database database;
    private final Clock clock;
    private long beatAt;
    private long latest;

    public ServerTime(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public long now() throws SQLException {
        long wall = beat();
        latest = wall - database.read(sql -> sql.number("SELECT lost FROM uptime"));
        return latest;
    }

    /** What {@link #now} last gave. While nothing can be saved, the clocks stand there. */
    public long latest() {
        return latest;
    }

    /** Shows that the games are served, and returns the wall's time. A server that was away gives the players time to return. */
    private long beat() throws SQLException {
        long wall = clock.millis();
        long away = wall - beatAt;
        if (away >= BEAT_MILLIS) {
            // Even a short break drops the players' sockets, so a server's first beat always counts as one.
            long outageBefore = beatAt == 0 ? Long.MAX_VALUE : wall - OUTAGE_MILLIS;
            beatAt = 0;
            database.write(sql -> sql.update(BEAT, outageBefore, wall + RETURN_MILLIS, wall, wall));
            beatAt = wall;
        }
        return wall;
    }
}
