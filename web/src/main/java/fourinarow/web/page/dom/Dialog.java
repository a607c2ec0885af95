package fourinarow.web.page.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** A modal {@code <dialog>}. Escape, a press outside it, or a button marked {@code data-closes} closes it. */
public final class Dialog {
    private final View view;

    public Dialog(View view) {
        this.view = view;
        view.on("click", event -> {
            boolean outside = event.getTarget() == view.element();
            if (outside || new View(event.getTarget()).closest("[data-closes]").isPresent()) {
                close();
            }
        });
    }

    /** Shows a copy of a template, which is gone once it is closed. Returns the copy, to be filled in. */
    public static View show(View parent, String template) {
        View view = parent.add(View.create(template));
        view.on("close", event -> view.remove());
        // Keys typed here are not for the screen behind.
        view.on("keydown", UiEvent::stopPropagation);
        new Dialog(view).open();
        return view;
    }

    public void open() {
        showModal(view.element());
    }

    public void close() {
        close(view.element());
    }

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void close(HTMLElement dialog);
}
