package fourinarow.web.page.settings;

import fourinarow.play.backup.Backup;
import fourinarow.play.backup.BackupWords;
import fourinarow.play.backup.Restoration;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.frame.Sound;
import fourinarow.web.page.frame.Theme;

/** Each change is saved and takes effect at once. */
public final class SettingsScreen {
    // Long enough for "Restoring…" to be drawn before the work begins.
    private static final int FRAME_MILLIS = 40;

    private final Page page;
    private final Store store;
    private final Screen screen;

    private SettingsScreen(Page page) {
        this.page = page;
        store = page.store();
        screen = Screen.open(page, "settings");
    }

    public static void open(Page page) {
        new SettingsScreen(page).start();
    }

    private void start() {
        screen.part("themes").on("change", event -> chooseTheme());
        screen.part("sound").onPress(this::toggleSound);
        screen.part("back-up").onPress(this::backUp);
        screen.part("restore").onPress(() -> Files.choose(screen.part("file")));
        Files.onChosen(
                screen.part("file"),
                Backup.MOST_BYTES,
                this::restore,
                () -> tell(BackupWords.restoration(Restoration.Refused.NOT_A_BACKUP), true));
        screen.part("install").onPress(() -> Installation.prompt(this::draw));
        screen.onRefresh(this::draw);
        Installation.whenOffline(() -> screen.part("offline").text(BackupWords.WORKS_OFFLINE));
        screen.part("offline")
                .text(Installation.canWorkOffline() ? BackupWords.FETCHING : BackupWords.NEVER_OFFLINE);
        draw();
    }

    private void chooseTheme() {
        Settings.Theme theme = screen.root().chosen("theme", Settings.Theme.values());
        Settings.in(store).withTheme(theme).save(store);
        draw();
    }

    private void toggleSound() {
        Settings settings = Settings.in(store);
        settings.withSound(!settings.sound()).save(store);
        draw();
        // The click that turned it on has to wake the audio first.
        screen.after(2 * FRAME_MILLIS, () -> page.play(Sound.DROP, 0));
    }

    private void backUp() {
        String name = BackupWords.fileName(Files.today());
        Files.download(name, Backup.of(store, Browser.now()));
        tell(BackupWords.backedUp(name), false);
    }

    private void restore(String file) {
        tell(BackupWords.RESTORING, false);
        Browser.after(FRAME_MILLIS, () -> {
            Restoration restoration = Backup.restore(file, store);
            tell(BackupWords.restoration(restoration), !restoration.isWhole());
            draw();
        });
    }

    private void tell(String outcome, boolean warning) {
        screen.part("outcome").text(outcome).flag("data-warning", warning);
        page.announce(outcome);
    }

    private void draw() {
        Settings settings = Settings.in(store);
        Theme.apply(store);
        screen.root().choose("theme", settings.theme());
        screen.part("sound").set("aria-pressed", settings.sound());
        screen.part("install").show(Installation.isOffered());
        screen.part("by-hand").show(!Installation.isOffered() && !Installation.isInstalled());
    }
}
