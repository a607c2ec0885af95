package fourinarow.app.online.store;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;

/** Looks for damaged pages in an SQLite file. That reads all of it, so it has a thread and a connection of its own. */
final class IntegrityCheck {
    /** However often it is asked, it rests this many times as long as it worked. */
    private static final int REST = 20;

    private static final String SOUND = "ok";

    private final Path file;
    private CompletableFuture<Void> running = CompletableFuture.completedFuture(null);
    private volatile long restedAt = System.nanoTime();
    private volatile String verdict = SOUND;

    IntegrityCheck(Path file) {
        this.file = file;
    }

    /** Throws if the file is damaged. Where that takes over a second to tell, it goes by the check before. */
    synchronized void verify() throws SQLException {
        if (running.isDone() && System.nanoTime() - restedAt >= 0) {
            running = CompletableFuture.runAsync(this::check);
        }
        running.copy().completeOnTimeout(null, 1, SECONDS).join();
        if (!verdict.equals(SOUND)) {
            throw new SQLException(file + " is damaged: " + verdict.replace('\n', ' '));
        }
    }

    private void check() {
        long start = System.nanoTime();
        try (Connection connection = Sqlite.readOnly(file)) {
            verdict = new Sql(connection).text("PRAGMA quick_check(1)");
        } catch (SQLException e) {
            verdict = String.valueOf(e.getMessage());
        }
        restedAt = System.nanoTime() + REST * (System.nanoTime() - start);
    }
}
