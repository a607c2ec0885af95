package fourinarow.app.online.socket;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.store.RoomStore;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * All the rooms, run by one thread, so nothing in them needs a lock. The requests that arrive during one commit share
 * the next: the busier the server, the larger its batches.
 */
public final class Rooms implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, work -> new Thread(work, "rooms"));
    private final BlockingQueue<Consumer<Batch>> inbox = new LinkedBlockingQueue<>();
    private final AtomicBoolean batchDue = new AtomicBoolean();
    private final Audience audience = new Audience();
    private final RoomStore store;
    private final RequestHandler handler;
    private CompletableFuture<Boolean> health = CompletableFuture.completedFuture(true);
    final Limits limits;

    /** Opens the database in a folder, making both if need be. */
    @SuppressWarnings("FutureReturnValueIgnored") // The sweep is guarded, so its future never fails.
    public Rooms(Path folder, Limits limits, Clock clock) throws IOException {
        Path file = Files.createDirectories(folder).resolve("rooms.db");
        try {
            store = new RoomStore(file, clock);
        } catch (SQLException e) {
            throw new IOException("cannot open " + file + ": " + e.getMessage() + ". --data picks another folder", e);
        }
        this.limits = limits;
        handler = new RequestHandler(audience, limits);
        thread.setRemoveOnCancelPolicy(true);
        sweep();
        every(Duration.ofHours(1), this::sweep);
    }

    void receive(ClientSocket client, Request request) {
        if (inbox.size() < Limits.WAITING_REQUESTS) {
            post(batch -> handler.handle(client, request, batch));
        } else {
            client.dismiss(Denial.FULL);
        }
    }

    void leave(ClientSocket client) {
        post(batch -> handler.leave(client, batch));
    }

    /** Whether a move could be saved now, and soon. Callers share a probe, so a flood of them cannot queue up writes. */
    synchronized CompletableFuture<Boolean> isHealthy() {
        if (health.isDone()) {
            health = CompletableFuture.supplyAsync(this::probe, thread);
        }
        return health.copy().completeOnTimeout(false, 2, SECONDS);
    }

    /** Repeats some work, until it is cancelled or the rooms are closed. */
    Future<?> every(Duration period, Runnable work) {
        return thread.scheduleWithFixedDelay(() -> guarded(work), period.toMillis(), period.toMillis(), MILLISECONDS);
    }

    /** Finishes the requests in hand, and leaves the database as one file. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            thread.awaitTermination(5, SECONDS);
            store.close();
        } catch (InterruptedException | SQLException e) {
            LOG.error("the database was not closed: {}", e.getMessage());
        }
    }

    private void post(Consumer<Batch> event) {
        inbox.add(event);
        if (!batchDue.getAndSet(true) && !thread.isShutdown()) {
            thread.execute(this::runBatch);
        }
    }

    private void runBatch() {
        batchDue.set(false);
        List<Consumer<Batch>> events = new ArrayList<>();
        inbox.drainTo(events);
        Batch batch = new Batch(store, audience);
        events.forEach(event -> guarded(() -> event.accept(batch)));
        guarded(batch::finish);
    }

    private boolean probe() {
        try {
            store.probe();
            return true;
        } catch (SQLException e) {
            LOG.error("the health check cannot write: {}", e.getMessage());
            return false;
        }
    }

    private void sweep() {
        handler.forgetQuietSenders();
        try {
            int deleted = store.deleteExpired();
            if (deleted > 0) {
                LOG.info("{} room(s) expired", deleted);
            }
        } catch (SQLException e) {
            LOG.error("cannot delete the expired rooms: {}", e.getMessage());
        }
    }

    /** A bug that one request meets must not stop the others. */
    private static void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException bug) {
            LOG.error("unexpected failure", bug);
        }
    }
}
