package fourinarow.tools.load;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import fourinarow.play.protocol.Token;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** What the bots of a run share. They all live on one thread, so they need no locks. */
final class Bots implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    final List<URI> servers;
    /** The time between two moves of one game. */
    final Duration pace;

    final Measurements measurements = new Measurements();
    final SplittableRandom random = new SplittableRandom(1);
    final Set<BotLine> lines = new HashSet<>();

    private final ScheduledExecutorService thread =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
    private final CompletableFuture<Void> crash = new CompletableFuture<>();

    Bots(List<URI> servers, Duration pace) {
        this.servers = servers;
        this.pace = pace;
        every(Duration.ofMillis(500), Duration.ZERO, () -> lines.forEach(BotLine::checkPatience));
    }

    String make(Token token) {
        return token.make(random::nextInt);
    }

    void run(Runnable task) {
        after(Duration.ZERO, task);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is kept for whoever waits.
    void after(Duration delay, Runnable task) {
        thread.schedule(watched(task), delay.toNanos(), NANOSECONDS);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // As above.
    void every(Duration period, Duration delay, Runnable task) {
        thread.scheduleAtFixedRate(watched(task), delay.toNanos(), period.toNanos(), NANOSECONDS);
    }

    /** Lets another thread look at the bots. */
    <T> T ask(Supplier<T> question) {
        crash.getNow(null);
        return CompletableFuture.supplyAsync(question, thread).join();
    }

    /** Waits until a count of {@code stragglers}, which are named in the failure, is down to 0. */
    void awaitNo(String stragglers, LongSupplier count) throws IOException, InterruptedException {
        // A last game may have all its 42 moves ahead of it.
        long deadline = System.nanoTime() + PATIENCE.plus(pace.multipliedBy(42)).toNanos();
        for (long left = ask(count::getAsLong); left > 0; left = ask(count::getAsLong)) {
            if (System.nanoTime() - deadline > 0) {
                throw new IOException("gave up on " + left + " " + stragglers + "; " + measurements.summary());
            }
            Thread.sleep(50);
        }
    }

    /** Waits until every bot has been answered by its own server, so that opponents are apart again. */
    void goHome() throws IOException, InterruptedException {
        awaitNo("sockets without an answer from their own server", () -> {
            lines.forEach(BotLine::goHome);
            return lines.stream().filter(line -> !line.isAnswered()).count();
        });
    }

    @Override
    public void close() {
        thread.execute(() -> {
            List.copyOf(lines).forEach(BotLine::close);
            thread.shutdownNow();
        });
    }

    private Runnable watched(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException bug) {
                crash.completeExceptionally(bug);
            }
        };
    }
}
