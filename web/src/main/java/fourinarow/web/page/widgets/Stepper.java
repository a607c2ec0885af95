package fourinarow.web.page.widgets;

import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.function.IntConsumer;

/** The buttons and keys that step through a game. */
public final class Stepper {
    /** More moves than any game has. */
    private static final int ALL = 1_000_000;

    private final View root;

    /** {@code step} takes a number of moves, which may overshoot either end. */
    public Stepper(Screen screen, View host, IntConsumer step) {
        root = host.add(View.create("stepper"));
        root.part("first").onPress(() -> step.accept(-ALL));
        root.part("back").onPress(() -> step.accept(-1));
        root.part("on").onPress(() -> step.accept(1));
        root.part("last").onPress(() -> step.accept(ALL));
        screen.onKey(event -> {
            int discs = discs(event);
            if (discs != 0 && !event.isDefaultPrevented()) {
                event.preventDefault();
                step.accept(discs);
            }
        });
        // The arrows aim only on a board that was reached with Tab.
        screen.part("stage").on("mousedown", event -> {
            event.preventDefault();
            screen.root().focus();
        });
    }

    public View root() {
        return root;
    }

    public void allow(boolean back, boolean on) {
        root.part("first").enable(back);
        root.part("back").enable(back);
        root.part("on").enable(on);
        root.part("last").enable(on);
    }

    private static int discs(UiEvent event) {
        return switch (event.getKey()) {
            case "Home" -> -ALL;
            case "ArrowLeft", "PageUp" -> -1;
            case "ArrowRight", "PageDown" -> 1;
            case "End" -> ALL;
            default -> 0;
        };
    }
}
