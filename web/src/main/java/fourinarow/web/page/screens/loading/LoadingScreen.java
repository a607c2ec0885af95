package fourinarow.web.page.screens.loading;

import fourinarow.web.page.dom.Languages;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Bundled;
import java.util.List;

/** Blank until what loads after the first screen has come, and then gives way to the screen that the address names. */
public final class LoadingScreen extends Screen {
    private static final List<Route> NEED_DATA = List.of(
            Route.LEARN,
            Route.TRAINER,
            Route.PUZZLES,
            Route.ANALYSIS,
            Route.OTHER_ANALYSIS,
            Route.STUDY,
            Route.STUDIES,
            Route.REVIEW,
            Route.DEBRIEF);

    private boolean failed;

    public LoadingScreen(Page page) {
        super(page, "loading");
        part("retry").onPress(this::load);
        load();
    }

    public static boolean standsIn(Route route) {
        return route != Route.GAME && !(Languages.isWhole() && (Bundled.isLoaded() || !NEED_DATA.contains(route)));
    }

    @Override
    protected void proceed() {
        if (!standsIn(page.address().route())) {
            page.router().reopen();
        }
    }

    @Override
    protected void draw() {
        root().set("aria-busy", !failed);
        part("trouble").show(failed);
    }

    private void load() {
        setFailed(false);
        Languages.complete(this::update, () -> setFailed(true));
        if (NEED_DATA.contains(page.address().route())) {
            Bundled.load(this::update, () -> setFailed(true));
        }
    }

    private void setFailed(boolean failed) {
        this.failed = failed;
        update();
    }
}
