package fourinarow.app.online.store;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.UUID;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;

/** The games in one file, for one server. */
public final class Sqlite implements Database {
    public static final String FILE = "rooms.db";

    /** The games as they were before the latest upgrade of the tables, for a return to the older jar. */
    static final String BEFORE_UPGRADE = "before-upgrade.db";

    private final FolderLock lock;
    private final Sql sql;
    private final IntegrityCheck integrity;

    /** Opens the file in a folder that no other process may then use, and makes or upgrades both. */
    public Sqlite(Path folder) throws IOException {
        this(folder, true);
    }

    /** {@code original} is false for a file that is only a copy, and so needs none of its own. */
    Sqlite(Path folder, boolean original) throws IOException {
        try {
            lock = new FolderLock(folder);
        } catch (FileSystemException e) {
            throw new IOException(
                    "cannot keep online games in " + folder + ": " + e.getFile()
                            + " cannot be written. --data picks another folder",
                    e);
        }
        Path file = lock.folder.resolve(FILE);
        integrity = new IntegrityCheck(file);
        try {
            SqliteLibrary.load(lock.folder);
            sql = open(lock.folder, original);
        } catch (SQLException | IOException e) {
            lock.close();
            throw new IOException("cannot open " + file + ": " + e.getMessage() + ". --data picks another folder", e);
        }
    }

    @Override
    public synchronized <T> T read(Sql.Work<T> work) throws SQLException {
        return work.run(sql);
    }

    @Override
    public synchronized <T> T write(Sql.Work<T> work) throws SQLException {
        return transaction(sql, work);
    }

    @Override
    public String isAmong() {
        return " IN (SELECT value FROM json_each(?))";
    }

    @Override
    public String clock() {
        return "CAST(unixepoch('subsec') * 1000 AS INTEGER)";
    }

    @Override
    public void probe() throws SQLException {
        integrity.verify();
        write(Sqlite::stamp);
    }

    @Override
    public synchronized String addressSalt() throws SQLException {
        Path file = lock.folder.resolve("address.salt");
        try {
            if (!Files.exists(file) || Files.size(file) == 0) {
                Files.writeString(file, UUID.randomUUID().toString());
            }
            return Files.readString(file);
        } catch (IOException e) {
            throw new SQLException("cannot keep " + file, e);
        }
    }

    @Override
    public Peers peers() {
        return Peers.NONE;
    }

    @Override
    public void servedAt(String url) throws IOException {
        lock.servedAt(url);
    }

    @Override
    public String toString() {
        return lock.folder.toAbsolutePath().toString();
    }

    /** Leaves the database as one file. */
    @Override
    public synchronized void close() throws IOException {
        try (lock) {
            sql.connection.close();
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    static Connection readOnly(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        return config.createConnection("jdbc:sqlite:" + file.toUri());
    }

    private static Sql open(Path folder, boolean original) throws SQLException, IOException {
        Path file = folder.resolve(FILE);
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(500);
        Sql sql = new Sql(config.createConnection("jdbc:sqlite:" + file.toUri()));
        try {
            long version = sql.number("PRAGMA user_version");
            if (original && version > 0 && version < Schema.SQLITE.size()) {
                keepCopy(folder);
            }
            if (version != Schema.SQLITE.size()) {
                transaction(sql, upgrading -> {
                    Schema.upgrade(upgrading, Schema.SQLITE, version);
                    return stamp(upgrading);
                });
            }
            return sql;
        } catch (SQLException | IOException e) {
            sql.connection.close();
            throw e;
        }
    }

    private static void keepCopy(Path folder) throws IOException {
        Path copy = folder.resolve(BEFORE_UPGRADE);
        Files.deleteIfExists(copy);
        SqliteBackup.write(folder, copy);
        LoggerFactory.getLogger(Sqlite.class).info("upgrading the tables; the games as they were are kept in {}", copy);
    }

    private static int stamp(Sql sql) throws SQLException {
        return sql.script("PRAGMA user_version = " + Schema.SQLITE.size());
    }

    private static <T> T transaction(Sql sql, Sql.Work<T> work) throws SQLException {
        sql.script("BEGIN IMMEDIATE");
        try {
            T result = work.run(sql);
            sql.script("COMMIT");
            return result;
        } catch (SQLException | RuntimeException failure) {
            try {
                sql.script("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                failure.addSuppressed(alreadyRolledBack);
            }
            throw failure;
        }
    }
}
