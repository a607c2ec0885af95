package fourinarow.play.settings;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Slugs;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/** How the page looks and sounds. */
public record Settings(boolean sound, Theme theme) {
    public enum Theme {
        SYSTEM,
        LIGHT,
        DARK
    }

    public static final Format<Settings> FORMAT = new Format<>(
            "settings",
            settings -> new JsonObject().add("sound", settings.sound).add("theme", Slugs.of(settings.theme)),
            (id, fields) -> new Settings(fields.flag("sound"), fields.choice("theme", Theme.values())));

    private static final String ID = "page";

    public static Settings in(Store store) {
        return store.read(FORMAT, ID).orElse(new Settings(true, Theme.SYSTEM));
    }

    public void save(Store store) {
        store.write(FORMAT, ID, this);
    }

    public Settings withTheme(Theme chosen) {
        return new Settings(sound, chosen);
    }

    public Settings withSound(boolean on) {
        return new Settings(on, theme);
    }
}
