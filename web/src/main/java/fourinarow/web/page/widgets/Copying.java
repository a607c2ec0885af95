package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import java.util.function.Supplier;

/** A dialog's buttons that copy a text. What was copied is also shown, for a browser that has no clipboard. */
public final class Copying {
    private Copying() {}

    /** The dialog has the parts {@code text} and {@code message}. */
    public static void offer(Dialog dialog, String button, Supplier<String> wanted) {
        View shown = dialog.part("text");
        View message = dialog.part("message");
        dialog.part(button).onPress(() -> {
            String text = wanted.get();
            shown.show(true).text(text);
            message.text("");
            Browser.copy(text, () -> message.text(say("share.copied")), () -> {
                shown.select();
                message.text(say("share.not-copied"));
            });
        });
    }
}
