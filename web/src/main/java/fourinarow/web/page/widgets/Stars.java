package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.web.page.dom.View;
import java.util.List;

/** The three stars of an opponent. */
public final class Stars {
    private Stars() {}

    public static void show(View host, int earned) {
        if (host.all("svg").isEmpty()) {
            host.add(View.create("stars"));
        }
        host.set("role", "img").set("aria-label", say("ladder.stars").with("stars", earned));
        List<View> stars = host.all("path");
        for (int i = 0; i < stars.size(); i++) {
            stars.get(i).flag("data-earned", i < earned);
        }
    }
}
