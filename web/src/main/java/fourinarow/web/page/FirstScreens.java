package fourinarow.web.page;

import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.frame.Theme;
import fourinarow.web.page.match.Home;
import fourinarow.web.page.settings.Installation;
import fourinarow.web.page.shell.Menu;
import fourinarow.web.page.shell.Router;
import fourinarow.web.page.shell.TabShell;
import fourinarow.web.page.shell.Updates;

/** The entry point of {@code first.js}: the shell and the game. All that it reaches counts against the size budget. */
public final class FirstScreens {
    private FirstScreens() {}

    public static void main(String[] args) {
        Page page = Page.sharing(new TabShell());
        Theme.apply(page.store());
        for (String change : new String[] {"visibilitychange", "pageshow", "focus"}) {
            Browser.on(change, event -> Screen.refresh());
        }
        // A backup that is restored in another tab brings thousands of these, and a refresh looks at every key.
        Browser.onSettled("storage", () -> {
            Theme.apply(page.store());
            Screen.refresh();
        });
        Home home = new Home(page);
        Menu.install(page.store(), home::newGame);
        Updates.watch();
        Installation.keepOffer();
        new Router(home::open).start();
    }
}
