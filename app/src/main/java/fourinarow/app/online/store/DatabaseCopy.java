package fourinarow.app.online.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Copies the games of a data folder into PostgreSQL: all of them or none, and the folder's file stays as it is. */
public final class DatabaseCopy {
    private static final int ROWS_AT_ONCE = 5000;

    private DatabaseCopy() {}

    /** Returns the number of rooms. {@code progress} gets a table's name and the number of its rows so far. */
    public static long copy(Path folder, PostgresUrl url, BiConsumer<String, Integer> progress) throws IOException {
        Path file = folder.resolve(Sqlite.FILE);
        if (!Files.exists(file)) {
            throw new NoSuchFileException(file.toString());
        }
        Path scratch = Files.createTempDirectory(folder, "upgrade");
        try (FolderLock unserved = new FolderLock(folder);
                Sqlite source = upgradedCopy(unserved.folder, scratch);
                Postgres target = new Postgres(url)) {
            return source.read(from -> target.write(to -> copy(from, to, progress)));
        } catch (SQLException e) {
            throw new IOException("nothing was copied from " + file + " to " + url + ": " + e.getMessage(), e);
        } finally {
            try (Stream<Path> files = Files.list(scratch)) {
                files.forEach(left -> left.toFile().delete());
            }
            Files.delete(scratch);
        }
    }

    private static Sqlite upgradedCopy(Path folder, Path scratch) throws IOException, SQLException {
        SqliteBackup.snapshot(folder, scratch.resolve(Sqlite.FILE));
        return new Sqlite(scratch, /* original= */ false);
    }

    private static long copy(Sql from, Sql to, BiConsumer<String, Integer> progress) throws SQLException {
        if (to.number("SELECT (SELECT count(*) FROM room) + (SELECT count(*) FROM tournament)") > 0) {
            throw new SQLException("that database has games already, and must be empty");
        }
        to.update("DELETE FROM uptime");

        for (String table : Schema.TABLES) {
            int rows = 0;
            long last = from.number("SELECT max(rowid) FROM " + table);
            for (long after = 0; after < last; after += ROWS_AT_ONCE) {
                String select = "SELECT * FROM " + table + " WHERE rowid > ? AND rowid <= ?";
                rows += insert(to, table, from.query(select, DatabaseCopy::values, after, after + ROWS_AT_ONCE));
                progress.accept(table, rows);
            }
        }
        return to.number("SELECT count(*) FROM room");
    }

    private static int insert(Sql to, String table, List<List<Optional<Object>>> rows) throws SQLException {
        int columns = rows.isEmpty() ? 0 : rows.get(0).size();
        String marks = String.join(", ", Collections.nCopies(columns, "?"));
        return to.updateEach("INSERT INTO " + table + " VALUES (" + marks + ")", rows).length;
    }

    private static List<Optional<Object>> values(ResultSet row) throws SQLException {
        List<Optional<Object>> values = new ArrayList<>();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            values.add(Optional.ofNullable(row.getObject(column)));
        }
        return values;
    }
}
