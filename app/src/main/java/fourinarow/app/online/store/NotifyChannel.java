package fourinarow.app.online.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** PostgreSQL's LISTEN and NOTIFY. Listening takes a thread, and a connection outside the pool. */
final class NotifyChannel {
    private static final Logger LOG = LoggerFactory.getLogger(NotifyChannel.class);
    private static final String CHANNEL = "four";
    private static final String SEND = "SELECT 1 FROM pg_notify(?, ?)";
    private static final int ECHO_MILLIS = 1500;
    private static final int QUIET_MILLIS = 1000;
    private static final Duration PAUSE = Duration.ofMillis(250);

    private final DataSource source;
    private final Map<String, CompletableFuture<Boolean>> echoes = new ConcurrentHashMap<>();
    private volatile boolean listening;
    private volatile boolean stopped;

    NotifyChannel(DataSource source) {
        this.source = source;
    }

    static void send(Sql transaction, String notice) throws SQLException {
        transaction.number(SEND, CHANNEL, notice);
    }

    /** Returns after its first attempt. What was sent before a call of {@code connected} may have been missed. */
    void listen(Runnable connected, Consumer<String> heard) {
        CompletableFuture<Void> tried = new CompletableFuture<>();
        Thread thread = new Thread(() -> keepListening(tried, connected, heard), "notices");
        thread.setDaemon(true);
        thread.start();
        tried.join();
    }

    /** Throws unless a notice sent through this database comes back. A pooler may accept LISTEN, and pass nothing on. */
    void awaitEcho(Database database, String notice) throws SQLException {
        CompletableFuture<Boolean> echo = new CompletableFuture<>();
        echoes.put(notice, echo);
        try {
            database.read(sql -> sql.number(SEND, CHANNEL, notice));
            if (!echo.completeOnTimeout(false, ECHO_MILLIS, MILLISECONDS).join()) {
                throw new SQLException(
                        listening
                                ? "this server does not hear its own NOTIFY, so it cannot hear the others."
                                        + " Connect directly, or through a pooler in session mode"
                                : "not listening to the other servers");
            }
        } finally {
            echoes.remove(notice);
        }
    }

    void stop() {
        stopped = true;
    }

    private void keepListening(CompletableFuture<Void> tried, Runnable connected, Consumer<String> heard) {
        while (!stopped) {
            try (Connection connection = source.getConnection()) {
                Sql sql = new Sql(connection);
                sql.script("LISTEN " + CHANNEL);
                listening = true;
                tried.complete(null);
                connected.run();
                hear(sql, heard);
            } catch (SQLException e) {
                if (listening && !stopped) {
                    LOG.warn("lost the database, and will keep trying: {}", e.getMessage());
                }
                listening = false;
                tried.complete(null);
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    private void hear(Sql sql, Consumer<String> heard) throws SQLException {
        while (!stopped) {
            PGNotification[] notices = sql.connection.unwrap(PGConnection.class).getNotifications(QUIET_MILLIS);
            for (PGNotification notice : notices) {
                Optional.ofNullable(echoes.get(notice.getParameter())).ifPresent(echo -> echo.complete(true));
                heard.accept(notice.getParameter());
            }
            // A cut line is as quiet as an idle one.
            if (notices.length == 0) {
                sql.number("SELECT 1");
            }
        }
    }
}
