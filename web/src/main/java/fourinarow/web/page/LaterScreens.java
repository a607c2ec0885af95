package fourinarow.web.page;

import fourinarow.web.page.analysis.AnalysisScreen;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.help.HelpScreen;
import fourinarow.web.page.history.HistoryScreen;
import fourinarow.web.page.online.OnlineScreens;
import fourinarow.web.page.online.RoomsScreen;
import fourinarow.web.page.puzzle.PuzzlesScreen;
import fourinarow.web.page.review.ReviewScreen;
import fourinarow.web.page.settings.SettingsScreen;
import fourinarow.web.page.shell.Router;

/** The entry point of {@code later.js}: every screen but the game. */
public final class LaterScreens {
    private LaterScreens() {}

    public static void main(String[] args) {
        Page page = Page.shared();
        View.page().on(Router.OPEN_LATER_SCREEN, event -> open(page));
    }

    private static void open(Page page) {
        switch (Route.current()) {
            case PUZZLES -> PuzzlesScreen.open(page);
            case ANALYSIS -> AnalysisScreen.open(page);
            case REVIEW -> ReviewScreen.open(page);
            case HISTORY -> HistoryScreen.open(page);
            case ROOM -> OnlineScreens.open(page);
            case ROOMS -> RoomsScreen.open(page);
            case HELP -> HelpScreen.open(page);
            case SETTINGS -> SettingsScreen.open(page);
            case GAME -> throw new IllegalStateException("the game is in the first script");
        }
    }
}
