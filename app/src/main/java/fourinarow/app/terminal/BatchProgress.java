package fourinarow.app.terminal;

import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** A bar for a long file, if standard error is a terminal. It stays below the answers, wherever those go. */
public final class BatchProgress implements AutoCloseable {
    private static final int LONG_FILE = 20;

    private final @Nullable ProgressBar bar;
    private String drawn = "";

    public BatchProgress(String task, int items) {
        bar = items < LONG_FILE || !Progress.isSeen() ? null : Progress.bar(task, items, this::draw);
    }

    public boolean isShown() {
        return bar != null;
    }

    /** Shows how far one item has come, unless the bar is there. The next {@link #step} takes it away. */
    public synchronized void tell(String status) {
        if (bar == null) {
            draw(status);
        }
    }

    /** Counts an item, and prints its answer with the bar out of the way. */
    public synchronized void step(Runnable printAnswer) {
        if (bar == null) {
            if (!drawn.isEmpty()) {
                draw("");
            }
            printAnswer.run();
            return;
        }
        Progress.draw("");
        printAnswer.run();
        Progress.draw(drawn);
        bar.step();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }

    private synchronized void draw(String text) {
        drawn = text;
        Progress.draw(text);
    }
}
