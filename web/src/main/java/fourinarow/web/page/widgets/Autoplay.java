package fourinarow.web.page.widgets;

import fourinarow.web.page.navigation.Screen;
import java.util.Optional;
import java.util.function.Consumer;

/** Drops the discs that play themselves, after a pause, and none while the player is looking elsewhere. */
public final class Autoplay<T> {
    private final Screen screen;
    private final Consumer<T> play;
    private Optional<T> due = Optional.empty();
    private int timers;

    public Autoplay(Screen screen, Consumer<T> play) {
        this.screen = screen;
        this.play = play;
    }

    /** Replaces what is due. The same again keeps its timer, so this can be called on every update. */
    public void schedule(Optional<T> next, int millis) {
        Optional<T> wanted = Screen.isPaused() ? Optional.empty() : next;
        if (wanted.equals(due)) {
            return;
        }
        due = wanted;
        int timer = ++timers;
        wanted.ifPresent(step -> screen.after(millis, () -> {
            if (timer == timers) {
                play.accept(step);
            }
        }));
    }
}
