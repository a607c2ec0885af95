package fourinarow.app.online.batch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import fourinarow.app.online.monitor.Metrics;
import fourinarow.app.online.monitor.Warnings;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.store.Database;
import fourinarow.app.online.store.Peers;
import fourinarow.app.online.store.ServerTime;
import fourinarow.play.protocol.Denial;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * All the rooms and tournaments, run by one thread, so nothing in them needs a lock. The requests that arrive during
 * one commit share the next: the busier the server, the larger its batches.
 */
public final class Rooms implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);
    private static final Duration TICK = Duration.ofMillis(500);

    public final Metrics metrics = new Metrics();
    public final Services server;

    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, work -> new Thread(work, "rooms"));
    private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
    private final AtomicBoolean batchDue = new AtomicBoolean();
    private final RoomKeeper rooms;
    private final TournamentKeeper tournaments;
    private CompletableFuture<Boolean> health = CompletableFuture.completedFuture(true);
    private long lostTime;

    /** The database is now theirs to close. */
    public Rooms(Database database, Limits limits) {
        server = new Services(database, new ServerTime(database), limits, metrics, new Warnings());
        rooms = new RoomKeeper(server, this::wakeTournament);
        tournaments = new TournamentKeeper(server, rooms);
        metrics.gauge(
                "four_games",
                "Rooms that someone has open on this server",
                () -> rooms.audience.here.ids().size());
        metrics.gauge(
                "four_tournaments",
                "Tournaments that someone follows on this server",
                () -> tournaments.audience.ids().size());
        metrics.gauge("four_waiting_requests", "Requests that wait for the next batch", inbox::size);
        thread.setRemoveOnCancelPolicy(true);
        database.peers().listen(new News());
    }

    /** Lets the clocks run. Players must be able to reach the server by now. */
    @SuppressWarnings("FutureReturnValueIgnored") // The work is guarded, so its futures never fail.
    public void open() {
        thread.execute(() -> guarded(this::sweep));
        every(Duration.ofHours(1), this::sweep);
        every(TICK, this::tick);
    }

    public void receive(QueuedRequest queued) {
        if (inbox.size() >= Limits.WAITING_REQUESTS) {
            queued.client().dismiss(Denial.FULL);
        } else {
            post(queued.follower().ofTournament() ? () -> tournaments.take(queued) : () -> rooms.take(queued));
        }
    }

    public void leave(Caller client, Follower follower) {
        post(
                follower.ofTournament()
                        ? () -> tournaments.audience.remove(client, follower)
                        : () -> rooms.leave(client, follower));
    }

    /** Whether a move could be saved now, and soon. Callers share a probe, so a flood of them cannot queue up writes. */
    public synchronized CompletableFuture<Boolean> isHealthy() {
        if (health.isDone()) {
            // The answer passes through the rooms' thread, which must be alive too.
            health = CompletableFuture.supplyAsync(this::probe).thenApplyAsync(sound -> sound, thread);
        }
        return health.copy().completeOnTimeout(false, 2, SECONDS);
    }

    /** Repeats some work, until it is cancelled or the rooms are closed. */
    public Future<?> every(Duration period, Runnable work) {
        return thread.scheduleWithFixedDelay(() -> guarded(work), period.toMillis(), period.toMillis(), MILLISECONDS);
    }

    /** Finishes the requests in hand, and closes the database. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            thread.awaitTermination(5, SECONDS);
            server.database().close();
        } catch (InterruptedException | IOException e) {
            LOG.error("the database was not closed: {}", e.getMessage());
        }
    }

    private void wakeTournament(String id) {
        tournaments.wake(id);
    }

    private void post(Runnable event) {
        inbox.add(event);
        if (!batchDue.getAndSet(true) && !thread.isShutdown()) {
            thread.execute(this::runBatch);
        }
    }

    private void runBatch() {
        batchDue.set(false);
        List<Runnable> events = new ArrayList<>();
        inbox.drainTo(events);
        events.forEach(Runnable::run);
        guarded(rooms::finishBatch);
        guarded(tournaments::finishBatch);
    }

    private void tick() {
        try {
            rooms.audience.renewLease();
            long now = server.time().now().play();
            // The pages' clocks have run on, and must be put right.
            if (lostTime != server.time().lost()) {
                lostTime = server.time().lost();
                rooms.resendAll();
                tournaments.resendAll();
            }
            rooms.tick(now);
            tournaments.tick(now);
        } catch (SQLException e) {
            server.warnings().log("the clocks stand still: " + e.getMessage());
        }
        runBatch();
    }

    private boolean probe() {
        try {
            server.database().probe();
            return true;
        } catch (SQLException e) {
            server.warnings().log("the health check failed: " + e.getMessage());
            return false;
        }
    }

    private void sweep() {
        try {
            Instant now = server.time().now().calendar();
            int deleted =
                    server.rooms().deleteExpired(now) + server.tournaments().deleteExpired(now);
            server.stalls().deleteOrphans();
            if (deleted > 0) {
                LOG.info("{} room(s) or tournament(s) expired", deleted);
            }
        } catch (SQLException e) {
            LOG.error("cannot delete what has expired: {}", e.getMessage());
        }
    }

    /** A bug that one batch meets must not stop the next. */
    private static void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException bug) {
            LOG.error("unexpected failure", bug);
        }
    }

    private final class News implements Peers.Listener {
        @Override
        public void changed(List<String> roomIds, List<String> tournamentIds) {
            post(() -> {
                rooms.resendState(roomIds);
                tournamentIds.forEach(tournaments::wake);
            });
        }

        @Override
        public void missedNews() {
            post(() -> {
                rooms.resendAll();
                tournaments.wakeAll();
            });
        }
    }
}
