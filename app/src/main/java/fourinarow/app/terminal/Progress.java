package fourinarow.app.terminal;

import java.io.IOException;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress bars on standard error, which show only on a terminal and leave nothing behind. */
public final class Progress {
    private static final int WIDTH = 79;
    private static final boolean SEEN = errorIsTerminal();

    private Progress() {}

    static boolean isSeen() {
        return SEEN;
    }

    public static ProgressBar bar(String task, long steps) {
        return bar(task, steps, Progress::draw);
    }

    /** The library's own way to draw opens the terminal, after which Ctrl-C ends Java without its shutdown hooks. */
    static ProgressBar bar(String task, long steps, Consumer<String> draw) {
        return new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new DelegatingProgressBarConsumer(draw, WIDTH) {
                    @Override
                    public void close() {
                        draw.accept("");
                    }
                })
                .build();
    }

    /** In place of the bar that is showing. */
    public static void draw(String text) {
        if (SEEN) {
            System.err.print("\r" + " ".repeat(WIDTH) + "\r" + text);
        }
    }

    /** Java can only tell whether input and output both are, and a long job's output is usually redirected. */
    private static boolean errorIsTerminal() {
        try {
            return new ProcessBuilder("test", "-t", "2")
                            .redirectError(ProcessBuilder.Redirect.INHERIT)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException notUnix) {
            return false;
        }
    }
}
