package fourinarow.web.page.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Work that is done in order, one step a task, so that a slow phone can draw and listen in between. */
final class Steps {
    private final Consumer<Runnable> nextTask;
    private final Runnable afterEach;
    private final List<Runnable> waiting = new ArrayList<>();

    Steps(Consumer<Runnable> nextTask, Runnable afterEach) {
        this.nextTask = nextTask;
        this.afterEach = afterEach;
    }

    /** A step that is already waiting is not added again. */
    void add(Runnable step) {
        if (waiting.isEmpty()) {
            nextTask.accept(this::take);
        }
        if (!waiting.contains(step)) {
            waiting.add(step);
        }
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    private void take() {
        Runnable step = waiting.remove(0);
        if (!waiting.isEmpty()) {
            nextTask.accept(this::take);
        }
        step.run();
        afterEach.run();
    }
}
