package fourinarow.web.page.navigation;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;

/** The header, and the menu that its button opens. */
public final class Menu {
    private Menu() {}

    public static void install(Page page) {
        View header = View.byId("top").clear();
        View.create("header").all(":scope > *").forEach(header::add);
        header.part("menu").onPress(() -> open(page));
    }

    private static void open(Page page) {
        Screen screen = page.router().screen();
        Dialog menu = screen.dialog("menu");
        menu.part("title").text(say("page.menu").with("paused", screen.isPausable()));
        menu.part("resume").show(screen.hasGameOn());
        menu.part("close").show(!screen.hasGameOn());
        menu.part(screen.hasGameOn() ? "resume" : "new-game").focus();
        page.router().markSection(menu.view());
        menu.part("new-game")
                .flag("data-primary", !screen.hasGameOn())
                .onPress(() -> page.router().follow(Route.GAME.address()));
        View sound =
                menu.part("sound").set("aria-pressed", Settings.in(page.store()).sound());
        sound.onPress(() -> {
            Settings settings = Settings.in(page.store());
            settings.withSound(!settings.sound()).save(page.store());
            sound.set("aria-pressed", !settings.sound());
            screen.refresh();
        });
        // The player resumes to play, not to open the menu again.
        menu.onClose(() -> screen.root()
                .all("[role=toolbar] [tabindex='0']:not([aria-disabled=true])")
                .forEach(View::focus));
    }
}
