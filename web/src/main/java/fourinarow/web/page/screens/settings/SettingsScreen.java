package fourinarow.web.page.screens.settings;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.backup.Backup;
import fourinarow.play.backup.BackupWords;
import fourinarow.play.backup.Restoration;
import fourinarow.play.messages.Message;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Languages;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Installation;
import fourinarow.web.page.platform.Sound;
import fourinarow.web.page.platform.TextFiles;
import fourinarow.web.page.platform.Theme;
import fourinarow.web.page.widgets.LookPicker;
import fourinarow.web.page.widgets.Safekeeping;
import java.util.function.Consumer;

/** Each change is saved and takes effect at once. */
public final class SettingsScreen extends Screen {
    /** Long enough for a frame to be drawn, or for the audio to wake. */
    private static final int MOMENT_MILLIS = 80;

    private final Store store = page.store();
    private final Runnable reword;
    private final LookPicker looks = new LookPicker(this);
    private Message languageTrouble = Message.NONE;
    private Message offline = Message.NONE;
    private Message outcome = Message.NONE;
    private boolean wentWrong;

    /** {@code reword} opens the page anew, in the language that has just come. */
    public SettingsScreen(Page page, Runnable reword) {
        super(page, "settings");
        this.reword = reword;
        View languages = part("language");
        Languages.forEach((tag, name) -> languages
                .add(View.create("option"))
                .set("value", tag)
                .set("lang", tag)
                .text(name));
        languages.on("change", event -> chooseLanguage(languages.value()));
        followLanguage(Settings.in(store).language(), next -> {});
        part("themes")
                .on(
                        "change",
                        event -> save(Settings.in(store).withTheme(root().chosen("theme", Settings.Theme.values()))));
        part("sound").onPress(this::toggleSound);
        part("voices")
                .onPress(() ->
                        save(Settings.in(store).withVoices(!Settings.in(store).voices())));
        part("back-up").onPress(() -> tell(Safekeeping.backUp(store), false));
        part("restore").onPress(() -> TextFiles.choose(part("file")));
        TextFiles.onChosen(
                part("file"),
                Backup.MOST_BYTES,
                this::restore,
                () -> tell(Restoration.Refused.TOO_LARGE),
                () -> tell(Restoration.Refused.UNREADABLE));
        part("install").onPress(() -> Installation.prompt(this::update));
        onRefresh(this::checkOfflineCopy);
        checkOfflineCopy();
    }

    @Override
    protected void draw() {
        Settings settings = Settings.in(store);
        Theme.apply(store);
        root().choose("theme", settings.theme());
        part("language").pick(settings.language());
        part("language-trouble").text(languageTrouble);
        part("sound").set("aria-pressed", settings.sound());
        part("voices").set("aria-pressed", settings.voices());
        looks.draw();
        part("outcome").text(outcome).flag("data-warning", wentWrong);
        part("offline").text(offline);
        part("install").show(Installation.isOffered());
        part("by-hand").show(!Installation.isOffered() && !Installation.isInstalled());
    }

    /** The choice is saved only once its words have come: otherwise the next visit would have none. */
    private void chooseLanguage(String chosen) {
        followLanguage(chosen, next -> next.focus(next.part("language")));
        if (Languages.isShowing(chosen)) {
            saveLanguage(chosen);
        }
    }

    private void saveLanguage(String chosen) {
        save(Settings.in(store).withLanguage(chosen));
    }

    /** A new language brings a new screen, where {@code carryOn} takes up what the player was doing. */
    private void followLanguage(String chosen, Consumer<SettingsScreen> carryOn) {
        languageTrouble = Message.NONE;
        Languages.follow(
                chosen,
                () -> {
                    saveLanguage(chosen);
                    reword.run();
                    if (page.router().screen() instanceof SettingsScreen next) {
                        carryOn.accept(next);
                    }
                },
                () -> {
                    languageTrouble = say("settings.language-not-loaded");
                    update();
                });
    }

    private void checkOfflineCopy() {
        Installation.checkOfflineCopy(copy -> {
            offline = say("settings.offline").with("copy", copy);
            update();
        });
    }

    private void save(Settings settings) {
        settings.save(store);
        update();
    }

    private void toggleSound() {
        Settings settings = Settings.in(store);
        save(settings.withSound(!settings.sound()));
        after(MOMENT_MILLIS, () -> page.sounds().play(Sound.DROP, 0));
    }

    private void restore(String file) {
        tell(say("backup.restoring"), false);
        // Not the screen's own timer: leaving it must not call the restore off.
        Browser.after(MOMENT_MILLIS, () -> {
            Restoration restoration = Backup.restore(file, store);
            tell(restoration);
            followLanguage(Settings.in(store).language(), next -> next.tell(restoration));
        });
    }

    private void tell(Restoration restoration) {
        tell(BackupWords.restoration(restoration), !restoration.isWhole());
    }

    private void tell(Message news, boolean warning) {
        outcome = news;
        wentWrong = warning;
        announce(news);
    }
}
