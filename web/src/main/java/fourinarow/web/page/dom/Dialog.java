package fourinarow.web.page.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** A modal copy of a template. Escape, a press outside it, or a button marked {@code data-closes} closes it. */
public final class Dialog {
    private final View view;
    private final List<Runnable> closing = new ArrayList<>();

    public Dialog(String template) {
        view = View.page().find("body").add(View.create(template));
        view.on("click", event -> {
            boolean outside = event.getTarget() == view.element();
            if (outside || new View(event.getTarget()).closest("[data-closes]").isPresent()) {
                close();
            }
        });
        // Its own close event comes a frame late, and the keys typed until then would be lost.
        view.on("cancel", event -> close());
        showModal(view.element());
    }

    public static boolean isShowing() {
        return !View.page().all("dialog[open]").isEmpty();
    }

    /** For a screen that is leaving, and wants to hear no more of them. */
    public static void removeAll() {
        View.page().all("dialog").forEach(View::remove);
    }

    public View view() {
        return view;
    }

    public View part(String name) {
        return view.part(name);
    }

    public void onClose(Runnable action) {
        closing.add(action);
    }

    public void close() {
        close(view.element());
        view.remove();
        closing.forEach(Runnable::run);
        closing.clear();
    }

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void close(HTMLElement dialog);
}
