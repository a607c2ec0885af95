package fourinarow.app.online.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import fourinarow.app.online.batch.Rooms;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Ways to see what a server does on threads of its own. */
final class Observe {
    private Observe() {}

    /** Returns once the rooms' thread has done all that was due within this time. */
    static void awaitTimer(Rooms rooms, Duration time) {
        CompletableFuture<Void> rung = new CompletableFuture<>();
        Future<?> timer = rooms.every(time, () -> rung.complete(null));
        rung.join();
        timer.cancel(false);
    }

    static void await(Callable<Boolean> condition) {
        assertTimeoutPreemptively(Duration.ofSeconds(20), () -> {
            while (!condition.call()) {
                Thread.sleep(10);
            }
        });
    }

    /** What the servers log meanwhile. */
    static String logOf(ThrowingCallable events) {
        PrintStream err = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            assertThatCode(events).doesNotThrowAnyException();
        } finally {
            System.setErr(err);
        }
        return log.toString(UTF_8);
    }
}
