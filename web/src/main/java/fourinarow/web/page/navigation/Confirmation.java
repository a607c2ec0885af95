package fourinarow.web.page.navigation;

import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Dialog;

/** A question before something that cannot be undone. */
public record Confirmation(Message question, Message detail, Message no, Message yes) {
    public void ask(Screen screen, Runnable confirmed) {
        Dialog dialog = screen.dialog("confirmation");
        dialog.part("question").text(question);
        dialog.part("detail").text(detail);
        dialog.part("decline").text(no);
        dialog.part("confirm").text(yes).onPress(() -> {
            dialog.close();
            confirmed.run();
            screen.update();
        });
    }
}
