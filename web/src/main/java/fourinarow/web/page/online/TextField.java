package fourinarow.web.page.online;

import fourinarow.web.page.dom.View;
import org.teavm.jso.dom.html.HTMLInputElement;

/** An {@code <input>} for one line of text. */
final class TextField {
    private final View view;
    private final HTMLInputElement input;

    TextField(View view) {
        this.view = view;
        input = (HTMLInputElement) view.element();
    }

    String read() {
        return input.getValue();
    }

    /** Leaves a selection alone, unless the text changes. */
    void write(String text) {
        if (!text.equals(read())) {
            input.setValue(text);
        }
    }

    void select() {
        view.focus();
        input.select();
    }

    void onEnter(Runnable action) {
        view.on("keydown", event -> {
            // Autofill sends key events that have no key.
            if ("Enter".equals(event.getKey())) {
                // The next screen's board takes the focus, and must not get this key too.
                event.preventDefault();
                action.run();
            }
        });
    }
}
