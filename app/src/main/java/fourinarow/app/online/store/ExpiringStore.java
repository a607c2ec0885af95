package fourinarow.app.online.store;

import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.Lifetime;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the tables of rooms and of tournaments share: each row has a {@link Lifetime}. */
public abstract class ExpiringStore {
    final Database database;
    private final String table;
    private final String counted;

    /** {@code counted} is the condition for a row to count against the limits. */
    ExpiringStore(Database database, String table, String counted) {
        this.database = database;
        this.table = table;
        this.counted = "SELECT count(*) FROM " + table + " WHERE expires > ? AND " + counted;
    }

    /** What stands for an address in the rows that it opens. */
    public final String opener(String address) throws SQLException {
        return Keys.ofAddress(address, database.addressSalt());
    }

    public final long count(Instant now) throws SQLException {
        return database.read(sql -> sql.number(counted, now.getEpochSecond()));
    }

    public final long count(String opener, Instant now) throws SQLException {
        return database.read(sql -> sql.number(counted + " AND opener = ?", now.getEpochSecond(), opener));
    }

    public final int deleteExpired(Instant now) throws SQLException {
        return database.write(sql -> sql.update("DELETE FROM " + table + " WHERE expires <= ?", now.getEpochSecond()));
    }

    /**
     * A statement that writes a row unless another server has since it was read. Its values are those of {@link #values},
     * then those of the columns named.
     */
    static String versionedWrite(String table, String... columns) {
        List<String> all = Stream.concat(Stream.of("version", "expires", "opener"), Stream.of(columns))
                .toList();
        return "INSERT INTO %s (id, %s) VALUES (?%s) ON CONFLICT (id) DO UPDATE SET %s WHERE %s.version = excluded.version - 1"
                .formatted(
                        table,
                        String.join(", ", all),
                        ", ?".repeat(all.size()),
                        all.stream()
                                .map(column -> column + " = excluded." + column)
                                .collect(Collectors.joining(", ")),
                        table);
    }

    static List<Object> values(String id, Lifetime life, Object... more) {
        return Stream.concat(
                        Stream.of(id, life.version() + 1, life.expires().getEpochSecond(), life.opener()),
                        Stream.of(more))
                .toList();
    }

    static Lifetime lifetime(ResultSet row) throws SQLException {
        return new Lifetime(
                row.getLong("version"),
                Instant.ofEpochSecond(row.getLong("expires")),
                Optional.ofNullable(row.getString("opener")));
    }
}
