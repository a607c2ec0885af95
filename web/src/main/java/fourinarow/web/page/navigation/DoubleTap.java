package fourinarow.web.page.navigation;

import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Ignores a second press at the same place, soon after one that changed what is there. */
public final class DoubleTap {
    private static final int SOON_MILLIS = 500;
    private static final int NEAR_PIXELS = 24;

    /** A control counts as another once its label has changed. */
    private record Press(int x, int y, long time, View control, String label) {
        static Press at(int x, int y, long time) {
            View control = new View(controlAt(x, y));
            return new Press(x, y, time, control, labelOf(control.element()));
        }

        boolean isEchoedBy(UiEvent next) {
            double across = next.getClientX() - x;
            double down = next.getClientY() - y;
            return next.getTimeStamp() - time < SOON_MILLIS && Math.hypot(across, down) < NEAR_PIXELS;
        }

        boolean changedItsPlace() {
            Press now = at(x, y, time);
            return now.control.element() != control.element() || !now.label.equals(label);
        }
    }

    private Optional<Press> last = Optional.empty();
    private boolean ignoring;

    private DoubleTap() {}

    public static void guard() {
        DoubleTap guard = new DoubleTap();
        Browser.intercept("pointerdown", guard::press);
        Browser.intercept("mousedown", guard::follow);
        Browser.intercept("click", guard::follow);
    }

    private void press(UiEvent event) {
        ignoring = last.filter(first -> first.isEchoedBy(event) && first.changedItsPlace())
                .isPresent();
        if (ignoring) {
            event.stopPropagation();
        } else {
            last = Optional.of(
                    Press.at((int) event.getClientX(), (int) event.getClientY(), (long) event.getTimeStamp()));
        }
    }

    private void follow(UiEvent event) {
        if (ignoring && event.getDetail() > 0) {
            event.stopPropagation();
            event.preventDefault();
        }
    }

    @JSBody(
            params = {"x", "y"},
            script = """
            var found = document.elementFromPoint(x, y) || document.body;
            return found.closest('button, a, label, input, textarea, dialog') || document.body;""")
    private static native HTMLElement controlAt(double x, double y);

    @JSBody(params = "control", script = "return control.matches('button, a') ? control.textContent : '';")
    private static native String labelOf(HTMLElement control);
}
