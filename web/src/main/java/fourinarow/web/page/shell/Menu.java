package fourinarow.web.page.shell;

import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;

/** The pause menu. */
public final class Menu {
    private Menu() {}

    public static void install(Store store, Runnable newGame) {
        View menu = View.byId("menu");
        View sound = menu.part("sound");
        Dialog dialog = new Dialog(menu);
        View.byId("menu-button").onPress(() -> {
            sound.set("aria-pressed", Settings.in(store).sound());
            menu.find("h2").text(Route.current() == Route.GAME ? PageWords.PAUSED : PageWords.MENU);
            dialog.open();
            Screen.refresh();
        });
        menu.on("close", event -> {
            Screen.refresh();
            // The player resumes to play, not to open the menu again.
            View.page()
                    .all("#main [role=toolbar] [tabindex='0']:not([aria-disabled=true])")
                    .forEach(View::focus);
        });
        menu.part("new-game").onPress(() -> {
            dialog.close();
            newGame.run();
        });
        sound.onPress(() -> {
            Settings settings = Settings.in(store);
            settings.withSound(!settings.sound()).save(store);
            sound.set("aria-pressed", !settings.sound());
            Screen.refresh();
        });
        Browser.on("popstate", event -> dialog.close());
    }
}
