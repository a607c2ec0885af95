package fourinarow.web.page.help;

import fourinarow.play.board.Diagram;
import fourinarow.web.page.board.BoardView;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;

/** The help text is all in its template; this draws the diagrams that the template describes. */
public final class HelpScreen {
    private HelpScreen() {}

    public static void open(Page page) {
        for (View figure : Screen.open(page, "help").root().all("[data-diagram]")) {
            new BoardView(figure).show(Diagram.read(figure.get("data-diagram")));
        }
    }
}
