package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.board.Step;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Turns the steps of an explanation, with a screen's {@code step-back} and {@code step-on} buttons and its {@code dots}. */
public final class Pager {
    private final Screen screen;
    private List<Step> steps = List.of();
    private int at;

    public Pager(Screen screen) {
        this.screen = screen;
        screen.part("step-back").onPress(() -> turn(-1));
        screen.part("step-on").onPress(this::next);
    }

    /** Lets the arrow keys turn the steps too, while {@code free} holds. A board that has the focus keeps them for aiming. */
    public Pager withArrows(BooleanSupplier free) {
        screen.onKey(event -> {
            int by = event.getKey().equals("ArrowRight") ? 1 : event.getKey().equals("ArrowLeft") ? -1 : 0;
            if (by != 0 && steps.size() > 1 && free.getAsBoolean()) {
                event.preventDefault();
                turn(by);
            }
        });
        return this;
    }

    /** Returns the step to draw. An explanation that begins otherwise than the last is a new one, and starts at its first. */
    public Step show(List<Step> wanted) {
        boolean same = steps.isEmpty() || steps.get(0).equals(wanted.get(0));
        at = same ? Math.min(at, wanted.size() - 1) : 0;
        steps = wanted;
        boolean several = steps.size() > 1;
        screen.root().flag("data-stepping", several);
        screen.part("step-back").show(at > 0);
        screen.part("step-on").show(hasNext());
        View dots = screen.part("dots").clear();
        for (int i = 0; several && i < steps.size(); i++) {
            dots.add(View.create("dot")).flag("data-current", i == at);
        }
        return step();
    }

    public Step step() {
        return steps.get(at);
    }

    public boolean isAtFirst() {
        return at == 0;
    }

    public boolean hasNext() {
        return at < steps.size() - 1;
    }

    public void next() {
        turn(1);
    }

    /** Counted from 1. */
    public int number() {
        return at + 1;
    }

    /** Before the first draw, for a link that names a step. One that there is not opens the nearest. */
    public void openAt(int number) {
        at = Math.max(1, number) - 1;
    }

    /** Before the first draw, for a player who has seen the steps. */
    public void openAtEnd() {
        at = Integer.MAX_VALUE;
    }

    /** The step, as a screen reader hears it. */
    public Message spoken() {
        Message place =
                steps.size() > 1 ? say("step.place").with("step", at + 1).with("all", steps.size()) : Message.NONE;
        return place.then(step().words());
    }

    private void turn(int by) {
        at = Math.max(0, Math.min(steps.size() - 1, at + by));
        // A button that goes away hands the focus to the other. Not to what takes its place, which one press too many
        // would set off.
        boolean pressed = !screen.part(by > 0 ? "step-on" : "step-back")
                .closest("button:focus")
                .isEmpty();
        if (pressed && (by > 0 ? !hasNext() : isAtFirst())) {
            screen.focus(screen.part(by > 0 ? "step-back" : "step-on"));
        }
        screen.update();
    }
}
