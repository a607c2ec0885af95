package fourinarow.web.page;

import fourinarow.play.save.Names;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.match.Home;
import fourinarow.web.page.shell.Menu;
import fourinarow.web.page.shell.Router;
import fourinarow.web.page.shell.TabShell;

/** The entry point of {@code first.js}: the shell and the game. All that it reaches counts against the size budget. */
public final class FirstScreens {
    private FirstScreens() {}

    public static void main(String[] args) {
        Page page = Page.sharing(new TabShell());
        View.page().set("data-theme", Names.of(Settings.in(page.store()).theme()));
        for (String change : new String[] {"storage", "visibilitychange", "pageshow", "focus"}) {
            Browser.on(change, event -> Screen.refresh());
        }
        Home home = new Home(page);
        Menu.install(page.store(), home::newGame);
        new Router(home::open).start();
    }
}
