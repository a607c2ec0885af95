package fourinarow.web.page.widgets;

import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.List;

/** A short shower over a screen, for a win. */
public final class Confetti {

    private Confetti() {}

    public static void show(Screen screen, int pieces) {
        List<View> showers = screen.root().all(".confetti");
        if (pieces == 0) {
            showers.forEach(View::remove);
        } else if (showers.isEmpty()) {
            View shower = screen.root().add(View.create("confetti"));
            for (int i = 0; i < pieces; i++) {
                shower.add(View.create("confetto"))
                        .style("--across", Browser.random() % 100)
                        .style("--luck", Math.abs(Browser.random() % 100));
            }
        }
    }
}
