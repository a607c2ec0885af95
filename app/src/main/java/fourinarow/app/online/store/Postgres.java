package fourinarow.app.online.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import javax.sql.DataSource;

/** The games in a database that any number of servers share. */
public final class Postgres implements Database {
    /** Servers that start together take this advisory lock in turn. It spells "four". */
    private static final int UPGRADE_LOCK = 0x666f7572;

    /** A move is acknowledged once it is committed. Any stronger setting is left as it is. */
    private static final String WAIT_FOR_THE_DISK =
            "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

    private static final int OLDEST_VERSION = 13;

    private final HikariDataSource pool;
    private final PostgresPeers peers;
    private final PostgresUrl url;

    /** Connects, and makes or upgrades the tables. */
    public Postgres(PostgresUrl url) throws IOException {
        this.url = url;
        try {
            DataSource source = url.source();
            upgrade(source);
            pool = pool(source);
            peers = new PostgresPeers(this, source);
        } catch (SQLException e) {
            throw new IOException("cannot open " + url + ": " + e.getMessage() + DriverOptions.advice(e), e);
        } catch (PoolInitializationException e) {
            throw new IOException("cannot open " + url + ": " + e.getMessage(), e);
        }
    }

    @Override
    public <T> T read(Sql.Work<T> work) throws SQLException {
        try (Connection connection = connect()) {
            return work.run(new Sql(connection));
        }
    }

    /** The pool rolls back what is not committed. */
    @Override
    public <T> T write(Sql.Work<T> work) throws SQLException {
        return read(sql -> {
            sql.connection.setAutoCommit(false);
            T result = work.run(sql);
            sql.connection.commit();
            return result;
        });
    }

    @Override
    public String isAmong() {
        return " = ANY (ARRAY (SELECT json_array_elements_text(?::json)))";
    }

    @Override
    public String clock() {
        return "(extract(epoch FROM clock_timestamp()) * 1000)::bigint";
    }

    @Override
    public void checkWritable() throws SQLException {
        write(sql -> sql.script("LOCK room, game, stall IN ROW EXCLUSIVE MODE; LOCK audience IN ACCESS SHARE MODE"));
    }

    @Override
    public void probe() throws SQLException {
        checkWritable();
        read(sql -> sql.script("UPDATE schema_version SET version = version"));
        peers.probe();
    }

    /** A crash of the database empties the unlogged half. */
    @Override
    public String addressSalt() throws SQLException {
        return read(sql -> {
            sql.update("INSERT INTO unlogged_salt VALUES (1, gen_random_uuid()) ON CONFLICT DO NOTHING");
            return sql.text("SELECT undumped_salt.half::text || unlogged_salt.half FROM undumped_salt, unlogged_salt");
        });
    }

    @Override
    public Peers peers() {
        return peers;
    }

    @Override
    public String toString() {
        return url.toString();
    }

    @Override
    public void close() {
        peers.leave();
        pool.close();
    }

    /** The pool says only that it waited in vain, and keeps the reason as the cause. */
    private Connection connect() throws SQLException {
        try {
            return pool.getConnection();
        } catch (SQLTransientConnectionException timedOut) {
            throw timedOut.getCause() instanceof SQLException reason ? reason : timedOut;
        }
    }

    /** Returns with one connection made, however slow logging in is. */
    private static HikariDataSource pool(DataSource source) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        // The rooms' thread takes one at a time, and the rest are for lookups and the health check.
        config.setMaximumPoolSize(4);
        config.setConnectionTimeout(1000);
        config.setValidationTimeout(500);
        // Versioned writes rest on it, whatever the database's default.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        // A server that freezes in mid-commit must not hold up the others, nor a locked table this one.
        config.setConnectionInitSql(
                "SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '1s'; " + WAIT_FOR_THE_DISK);
        return new HikariDataSource(config);
    }

    private static void checkSettings(Sql sql) throws SQLException {
        int version = sql.connection.getMetaData().getDatabaseMajorVersion();
        if (version < OLDEST_VERSION) {
            throw new SQLException(
                    "it is PostgreSQL " + version + ", and the game needs " + OLDEST_VERSION + " or later");
        }
        String encoding = sql.text("SHOW server_encoding");
        if (!encoding.equals("UTF8")) {
            throw new SQLException("its encoding is " + encoding + ", and players' names need UTF8."
                    + " Make one with createdb --encoding=UTF8 --template=template0");
        }
    }

    private static void upgrade(DataSource source) throws SQLException {
        try (Connection connection = source.getConnection()) {
            connection.setNetworkTimeout(Runnable::run, 0);
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
            connection.setAutoCommit(false);
            Sql sql = new Sql(connection);
            checkSettings(sql);
            sql.number("SELECT 1 FROM pg_advisory_xact_lock(?)", UPGRADE_LOCK);
            sql.script("CREATE TABLE IF NOT EXISTS schema_version AS SELECT 0 AS version");
            Schema.upgrade(sql, Schema.POSTGRES, sql.number("SELECT version FROM schema_version"));
            sql.update("UPDATE schema_version SET version = ?", Schema.POSTGRES.size());
            connection.commit();
        }
    }
}
