package fourinarow.web.page.screens.help;

import fourinarow.play.board.Diagram;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.board.BoardView;

/** The help text is all in its template; this draws the diagrams that the template describes. */
public final class HelpScreen extends Screen {
    public HelpScreen(Page page) {
        super(page, "help");
    }

    @Override
    protected void draw() {
        // The diagrams have their room already, and the words should not wait for them.
        Browser.afterPaint(this::drawDiagrams);
    }

    private void drawDiagrams() {
        for (View figure : root().all("[data-diagram]:empty")) {
            new BoardView(figure).show(Diagram.read(figure.get("data-diagram")));
        }
    }
}
