package fourinarow.web.page.dom;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.save.Trouble;
import java.util.Optional;

/** Messages that float above whatever screen is showing. */
public final class Notices {
    private static final int FLASH_MILLIS = 2500;

    private Notices() {}

    /** Told once a visit, however often it happens. */
    public static void trouble(Trouble trouble) {
        Message text = say("page.trouble").with("trouble", trouble);
        if (find(text).isEmpty()) {
            add(text);
        }
    }

    /** Stays until it is dismissed or a button is pressed. */
    public static View offer(Message text, Message button, Runnable action) {
        find(text).ifPresent(View::remove);
        View notice = add(text);
        addButton(notice, button, action);
        return notice;
    }

    public static void addButton(View notice, Message label, Runnable action) {
        notice.part("body").add(View.create("notice-action")).text(label).onPress(() -> {
            notice.remove();
            action.run();
        });
    }

    /** Confirms something small, and goes away by itself. */
    public static void flash(Message text) {
        find(text).ifPresent(View::remove);
        Browser.after(FLASH_MILLIS, add(text)::remove);
    }

    private static View add(Message text) {
        View notice = View.create("notice");
        notice.part("text").text(text);
        notice.part("dismiss").onPress(() -> notice.show(false));
        return View.byId("notices").add(notice);
    }

    private static Optional<View> find(Message text) {
        for (View notice : View.byId("notices").all(".notice")) {
            if (notice.part("text").text().equals(Words.of(text))) {
                return Optional.of(notice);
            }
        }
        return Optional.empty();
    }
}
