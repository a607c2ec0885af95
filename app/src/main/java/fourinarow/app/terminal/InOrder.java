package fourinarow.app.terminal;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Works on several threads, and hands over each result as soon as it and all before it are ready. */
public final class InOrder<T> implements AutoCloseable {
    /** Enough that one slow task leaves no thread idle; bounded, so that endless input takes no more memory. */
    private static final int WAITING_A_THREAD = 256;

    private final int threads;
    private final Consumer<T> sink;
    private final ExecutorService pool;
    private final Queue<CompletableFuture<Void>> waiting = new ArrayDeque<>();
    private CompletableFuture<Void> last = CompletableFuture.allOf();

    public InOrder(int threads, Consumer<T> sink) {
        this.threads = threads;
        this.sink = sink;
        this.pool = Executors.newFixedThreadPool(threads);
    }

    public void submit(Supplier<T> task) {
        if (threads == 1) {
            // Messages about bad lines then keep their place among the results too.
            sink.accept(task.get());
            return;
        }
        if (waiting.size() == threads * WAITING_A_THREAD) {
            waiting.remove().join();
        }
        last = last.thenAcceptBoth(CompletableFuture.supplyAsync(task, pool), (done, result) -> sink.accept(result));
        waiting.add(last);
    }

    /** Waits for the last result. */
    @Override
    public void close() {
        try {
            last.join();
        } finally {
            pool.shutdownNow();
        }
    }
}
