package fourinarow.web.page.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Performance;

/** Work that is done in order, one step a task, so that a slow phone can draw and listen in between. */
final class Steps {
    private static final int QUICK_MILLIS = 8;

    private final Consumer<Runnable> nextTask;
    private final Runnable afterEach;
    private final List<Runnable> waiting = new ArrayList<>();

    /** {@code afterEach} shares the task of a step that was quick, and otherwise has its own. */
    Steps(Consumer<Runnable> nextTask, Runnable afterEach) {
        this.nextTask = nextTask;
        this.afterEach = afterEach;
    }

    /** A step that is already waiting is not added again. */
    void add(Runnable step) {
        insert(waiting.size(), step);
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    private void insert(int place, Runnable step) {
        if (waiting.isEmpty()) {
            nextTask.accept(this::take);
        }
        if (!waiting.contains(step)) {
            waiting.add(place, step);
        }
    }

    private void take() {
        Runnable step = waiting.remove(0);
        if (!waiting.isEmpty()) {
            nextTask.accept(this::take);
        }
        double start = Performance.now();
        step.run();
        if (step == afterEach) {
            return;
        }
        if (Performance.now() - start < QUICK_MILLIS) {
            afterEach.run();
        } else {
            insert(0, afterEach);
        }
    }
}
