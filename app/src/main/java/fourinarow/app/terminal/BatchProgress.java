package fourinarow.app.terminal;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar for a long file, if standard error is a terminal. It stays below the answers, wherever those go. */
public final class BatchProgress implements AutoCloseable {
    private static final int LONG_FILE = 20;
    private static final int WIDTH = 79;
    private static final String ERASE = "\r" + " ".repeat(WIDTH) + "\r";

    private final @Nullable ProgressBar bar;
    private String drawn = "";

    public BatchProgress(String task, int items) {
        bar = items < LONG_FILE || !Progress.isSeen()
                ? null
                : new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(items)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                        .build();
    }

    public boolean isShown() {
        return bar != null;
    }

    /** Counts an item, and prints its answer with the bar out of the way. */
    public synchronized void step(Runnable printAnswer) {
        if (bar == null) {
            printAnswer.run();
            return;
        }
        System.err.print(ERASE);
        printAnswer.run();
        System.err.print(drawn);
        bar.step();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            draw("");
        }
    }

    private synchronized void draw(String text) {
        drawn = text;
        System.err.print(ERASE + text);
    }
}
