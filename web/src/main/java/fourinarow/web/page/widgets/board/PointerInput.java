package fourinarow.web.page.widgets.board;

import fourinarow.engine.rules.Move;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Mouse, pen and finger: hover or press to aim, slide, and lift to drop. */
final class PointerInput {
    private static final int DOUBLE_CLICK_MILLIS = 250;
    private static final int CLICK_FOLLOWS_MILLIS = 100;

    private final View area;
    private final Consumer<Optional<Move>> aim;
    private final Consumer<Move> drop;
    private final int columns;
    private boolean pressed;
    private double liftedAt = -DOUBLE_CLICK_MILLIS;
    private double droppedAt = -DOUBLE_CLICK_MILLIS;
    private Move droppedIn = Move.drop(0);

    PointerInput(View area, List<View> buttons, Consumer<Optional<Move>> aim, Consumer<Move> drop) {
        this.area = area;
        columns = buttons.size();
        this.aim = aim;
        this.drop = drop;
        area.on("pointerdown", this::press);
        area.on("pointermove", this::move);
        area.on("pointerup", this::lift);
        area.on("pointercancel", event -> cancel());
        area.on("pointerleave", event -> aim.accept(Optional.empty()));
        area.on("contextmenu", UiEvent::preventDefault);
        // A tap's click comes late, and would land on whatever has just appeared under the finger.
        area.on("touchend", PointerInput::preventClick);
        for (View button : buttons) {
            Move column = Move.drop(buttons.indexOf(button));
            // Screen readers and voice control click without a pointer.
            button.on("click", event -> {
                if (event.getTimeStamp() - liftedAt > CLICK_FOLLOWS_MILLIS) {
                    drop.accept(column);
                }
            });
        }
    }

    private void press(UiEvent event) {
        if (event.isPrimary() && event.getButton() == 0 && !event.isShortcut()) {
            pressed = true;
            capture(area.element(), event.getPointerId());
            move(event);
        } else {
            // A second finger is a pinch, not a move.
            cancel();
        }
    }

    private void move(UiEvent event) {
        if (pressed || !isFinger(event)) {
            aim.accept(columnAt(event));
        }
    }

    private void lift(UiEvent event) {
        liftedAt = event.getTimeStamp();
        Optional<Move> column = pressed ? columnAt(event) : Optional.empty();
        pressed = false;
        if (isFinger(event)) {
            aim.accept(Optional.empty());
        }
        if (column.isPresent() && (!column.get().equals(droppedIn) || liftedAt - droppedAt > DOUBLE_CLICK_MILLIS)) {
            droppedIn = column.get();
            droppedAt = liftedAt;
            drop.accept(droppedIn);
        }
    }

    private void cancel() {
        pressed = false;
        aim.accept(Optional.empty());
    }

    /** From coordinates, since a pointer's events keep going to the element that it first pressed. */
    private Optional<Move> columnAt(UiEvent event) {
        double across = across(area.element(), event.getClientX(), event.getClientY());
        // The outer columns own the frame's edges too.
        int index = Math.max(0, Math.min(columns - 1, (int) (across * (columns + 0.2) - 0.1)));
        return across < 0 ? Optional.empty() : Optional.of(Move.drop(index));
    }

    private static boolean isFinger(UiEvent event) {
        return event.getPointerType().equals("touch");
    }

    /** 0 at the area's left edge to 1 at its right; -1 outside it. */
    @JSBody(
            params = {"area", "x", "y"},
            script =
                    "var box = area.getBoundingClientRect();"
                            + "return x < box.left || x > box.right || y < box.top || y > box.bottom ? -1 : (x - box.left) / box.width;")
    private static native double across(HTMLElement area, double x, double y);

    @JSBody(
            params = {"area", "pointer"},
            script = "try { area.setPointerCapture(pointer); } catch (alreadyLifted) {}")
    static native void capture(HTMLElement area, int pointer);

    @JSBody(params = "touch", script = "if (touch.cancelable) touch.preventDefault();")
    private static native void preventClick(UiEvent touch);
}
