package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.backup.Backup;
import fourinarow.play.backup.Reminder;
import fourinarow.play.messages.Message;
import fourinarow.play.save.Store;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Installation;
import fourinarow.web.page.platform.LocalStorage;
import fourinarow.web.page.platform.TextFiles;

/** The two ways to keep saves from a browser that may clear them: a backup, and installing the game. */
public final class Safekeeping {
    private Safekeeping() {}

    /** Downloads a backup, and returns what to say of it. */
    public static Message backUp(Store store) {
        String name = "four-in-a-row-" + TextFiles.today() + ".json";
        TextFiles.download(name, "application/json", Backup.of(store, Browser.now()));
        return say("backup.saved").with("file", name);
    }

    /** For a screen on which the player is between games. The notice stands in {@code host}, and goes when the screen does. */
    public static void remind(Screen screen, View host) {
        Page page = screen.page();
        Reminder reminder = new Reminder(page.store());
        if (Installation.isInstalled() || !reminder.isDue()) {
            return;
        }
        LocalStorage.unlessKept(() -> {
            if (page.router().screen().equals(screen) && reminder.isDue()) {
                reminder.noteGiven();
                View notice = Notices.offer(
                        say("backup.reminder"), say("settings.back-up"), () -> Notices.flash(backUp(page.store())));
                Notices.addButton(notice, say("settings.install"), () -> install(page));
                screen.onClose(host.add(notice)::remove);
            }
        });
    }

    /** Where the browser makes no offer, Settings says how it is done. */
    private static void install(Page page) {
        if (Installation.isOffered()) {
            Installation.prompt(() -> {});
        } else {
            page.router().follow(Route.SETTINGS.address());
        }
    }
}
