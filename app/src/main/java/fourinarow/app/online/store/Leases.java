package fourinarow.app.online.store;

import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Which servers on a database are alive. Each renews a lease of its own, and looks at those of the others. */
final class Leases {
    private static final Duration TERM = Duration.ofSeconds(10);

    /** A page takes up to 25 s to notice a silent server, and 10 s more if the balancer leads it there again. */
    private static final Duration REMEMBERED = Duration.ofSeconds(40);

    private static final String END = "now() + interval '" + TERM.toSeconds() + " seconds'";

    private final Database database;
    private final String id;

    /** How long ago each of the others had renewed its lease, at the latest look. */
    private Map<String, Duration> silences = Map.of();

    Leases(Database database, String id) {
        this.database = database;
        this.id = id;
    }

    /** False if this server had none. */
    boolean renew() throws SQLException {
        return database.read(sql -> {
            boolean held = sql.update("UPDATE server SET leased_until = " + END + " WHERE id = ?", id) > 0;
            if (!held) {
                sql.update("INSERT INTO server VALUES (?, " + END + ")", id);
            }
            return held;
        });
    }

    /** Looks at the others, and forgets those that are long gone. True if one has lapsed or come back since the last look. */
    boolean look() throws SQLException {
        Set<String> lapsed = lapsed();
        Map<String, Duration> found = new HashMap<>();
        database.read(sql -> sql.query(
                "SELECT id, (extract(epoch FROM " + END + " - leased_until) * 1000)::bigint FROM server WHERE id <> ?",
                row -> found.put(row.getString(1), Duration.ofMillis(row.getLong(2))),
                id));
        silences = found;
        boolean changed = !lapsed.equals(lapsed());
        for (String gone : silentFor(REMEMBERED)) {
            database.read(sql -> sql.update("DELETE FROM server WHERE id = ? AND leased_until < now()", gone));
            silences.remove(gone);
        }
        return changed;
    }

    Set<String> silent() {
        return silentFor(Peers.SILENCE);
    }

    /** Their players count as away. */
    Set<String> lapsed() {
        return silentFor(TERM);
    }

    /** Deletes this server, and its audiences with it. */
    void surrender(Sql sql) throws SQLException {
        sql.update("DELETE FROM server WHERE id = ?", id);
    }

    private Set<String> silentFor(Duration least) {
        return silences.entrySet().stream()
                .filter(server -> server.getValue().compareTo(least) > 0)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }
}
