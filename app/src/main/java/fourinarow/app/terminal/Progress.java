package fourinarow.app.terminal;

import java.io.IOException;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress bars on standard error, which show only on a terminal and leave nothing behind. */
public final class Progress {
    private static final boolean SEEN = errorIsTerminal();

    private Progress() {}

    static boolean isSeen() {
        return SEEN;
    }

    public static ProgressBar bar(String task, long steps) {
        ProgressBarBuilder bar =
                new ProgressBarBuilder().setTaskName(task).setInitialMax(steps).setStyle(ProgressBarStyle.ASCII);
        return SEEN
                ? bar.clearDisplayOnFinish().build()
                : bar.setConsumer(new DelegatingProgressBarConsumer(unseen -> {}, 0))
                        .build();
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
