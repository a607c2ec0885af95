package fourinarow.web.page.widgets.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Pop Out's own controls: a handle under each disc that can be popped, and the draw on a full board. A pop cannot be
 * made by accident: it takes a pull downwards, or two presses.
 */
final class Handles {
    private static final int PULL_PIXELS = 20;

    private final Screen screen;
    private final View root;
    private final Consumer<Move> play;
    private final List<View> handles = new ArrayList<>();
    private List<Move> allowed = List.of();
    private Optional<Move> armed = Optional.empty();
    private double grabbedAt;
    private boolean grabbed;

    Handles(Screen screen, View host, int columns, Consumer<Move> play) {
        this.screen = screen;
        this.play = play;
        root = host.add(View.create("handles"));
        root.part("take-draw").onPress(() -> make(Move.DRAW));
        for (int column = 0; column < columns; column++) {
            Move pop = Move.pop(column);
            View handle = root.part("handles").add(View.create("handle"));
            handle.set("aria-label", say("pop.handle").with("column", pop.number()));
            handle.onPress(() -> press(pop));
            handle.on("blur", event -> arm(armed.filter(other -> !other.equals(pop))));
            handle.on("pointerdown", event -> {
                grabbed = true;
                grabbedAt = event.getClientY();
                PointerInput.capture(handle.element(), event.getPointerId());
            });
            handle.on("pointerup", event -> {
                if (grabbed && event.getClientY() - grabbedAt > PULL_PIXELS) {
                    make(pop);
                }
                grabbed = false;
            });
            handles.add(handle);
        }
    }

    /** {@code open} says whether a person may move. */
    void show(Board position, boolean open) {
        allowed = open ? position.legalMoves() : List.of();
        for (int column = 0; column < handles.size(); column++) {
            handles.get(column)
                    .flag("data-usable", allowed.contains(Move.pop(column)))
                    .set("data-side", position.toMove());
        }
        root.part("take-draw").show(allowed.contains(Move.DRAW));
        arm(Optional.empty());
    }

    /** The first press arms a pop, and the second makes it. */
    void press(Move pop) {
        if (armed.equals(Optional.of(pop))) {
            make(pop);
        } else if (allowed.contains(pop)) {
            arm(Optional.of(pop));
            screen.announce(say("pop.again").with("column", pop.number()));
        } else if (!allowed.isEmpty()) {
            screen.announce(say("pop.not-yours").with("column", pop.number()));
        }
    }

    void disarm() {
        arm(Optional.empty());
    }

    private void make(Move move) {
        if (allowed.contains(move)) {
            allowed = List.of();
            disarm();
            play.accept(move);
        }
    }

    private void arm(Optional<Move> pop) {
        armed = pop;
        for (int column = 0; column < handles.size(); column++) {
            handles.get(column).set("aria-pressed", pop.equals(Optional.of(Move.pop(column))));
        }
        root.part("once-more")
                .text(pop.map(known -> say("pop.again").with("column", known.number()))
                        .orElse(Message.NONE));
    }
}
