package fourinarow.app.online.store;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.sqlite.SQLiteConfig;

/** Copies a data folder's games as they are at one moment, whether or not a server is using them. */
public final class SqliteBackup {
    private SqliteBackup() {}

    /** Returns the number of rooms. The target appears only once it is whole, and no file is replaced. */
    public static long write(Path folder, Path target) throws IOException {
        Path source = folder.resolve(Sqlite.FILE);
        if (!Files.exists(source)) {
            throw new NoSuchFileException(source.toString(), null, "no such file. --data names the server's folder");
        }
        if (Files.exists(target)) {
            throw new FileAlreadyExistsException(target.toString(), null, "exists already. Name a new file");
        }
        Path destination = Files.createDirectories(target.toAbsolutePath().getParent());
        Path partial = Files.createTempFile(destination, "four", ".partial");
        try {
            snapshot(folder, partial);
            long rooms = forgetAddresses(partial);
            Files.move(partial, target);
            return rooms;
        } catch (SQLException e) {
            throw new IOException("cannot back up " + source + " to " + target + ": " + e.getMessage(), e);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Into a file that is empty or missing. The moves that are still in the log are included. */
    static void snapshot(Path folder, Path copy) throws SQLException {
        SqliteLibrary.load(folder);
        try (Connection original = Sqlite.readOnly(folder.resolve(Sqlite.FILE))) {
            new Sql(original).update("VACUUM INTO ?", copy.toString());
        }
    }

    /** Tables that are not upgraded yet have hashes without a salt, and the first release's have none. */
    private static long forgetAddresses(Path copy) throws SQLException {
        try (Connection connection = new SQLiteConfig().createConnection("jdbc:sqlite:" + copy.toUri())) {
            Sql sql = new Sql(connection);
            if (sql.number("PRAGMA user_version") > 1) {
                sql.script(Schema.FORGET_OPENERS + "VACUUM");
            }
            return sql.number("SELECT count(*) FROM room");
        }
    }
}
