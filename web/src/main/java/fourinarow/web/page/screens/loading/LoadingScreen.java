package fourinarow.web.page.screens.loading;

import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Bundled;

/** Blank until the puzzles and lessons have come, and then gives way to the screen that the address names. */
public final class LoadingScreen extends Screen {
    private boolean failed;

    public LoadingScreen(Page page) {
        super(page, "loading");
        part("retry").onPress(this::load);
        load();
    }

    @Override
    protected void proceed() {
        if (Bundled.isLoaded()) {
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
        Bundled.load(this::update, () -> setFailed(true));
    }

    private void setFailed(boolean failed) {
        this.failed = failed;
        update();
    }
}
