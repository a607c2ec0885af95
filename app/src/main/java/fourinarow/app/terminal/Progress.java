package fourinarow.app.terminal;

import java.io.Console;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress bars on standard error, which show only on a terminal and leave nothing behind. */
public final class Progress {
    private Progress() {}

    public static ProgressBar bar(String task, long steps) {
        ProgressBarBuilder bar =
                new ProgressBarBuilder().setTaskName(task).setInitialMax(steps).setStyle(ProgressBarStyle.ASCII);
        return isTerminal()
                ? bar.clearDisplayOnFinish().build()
                : bar.setConsumer(new DelegatingProgressBarConsumer(unseen -> {}, 0))
                        .build();
    }

    /** Up to Java 21 only a terminal has a console; later ones have a method to ask. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
