package fourinarow.app.online.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native code, which its driver unpacks into a folder and runs from there. */
final class SqliteLibrary {
    private static final String FOLDER = "org.sqlite.tmpdir";

    private SqliteLibrary() {}

    /** Hardened systems mount the temporary folder {@code noexec}; the data folder then takes its place. */
    static void load(Path data) throws SQLException {
        if (System.getProperty(FOLDER) == null && !runsPrograms(Path.of(System.getProperty("java.io.tmpdir")))) {
            System.setProperty(FOLDER, data.toAbsolutePath().toString());
        }
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            throw new SQLException(
                    "SQLite's library cannot run here. If this folder is mounted noexec, name another with java -D"
                            + FOLDER + "=DIR",
                    e);
        }
    }

    private static boolean runsPrograms(Path folder) {
        try {
            Path trial = Files.createTempFile(folder, "four", null);
            boolean runs = trial.toFile().setExecutable(true) && Files.isExecutable(trial);
            Files.delete(trial);
            return runs;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
