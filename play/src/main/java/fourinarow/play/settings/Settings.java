package fourinarow.play.settings;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Slugs;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/**
 * How the page looks, sounds and speaks.
 *
 * @param language a catalogue's tag; empty to follow the browser
 */
public record Settings(boolean sound, Theme theme, String language) {
    public enum Theme {
        SYSTEM,
        LIGHT,
        DARK
    }

    public static final Format<Settings> FORMAT = new Format<>(
            "settings",
            Settings::json,
            (id, fields) -> new Settings(
                    fields.flag("sound"),
                    fields.choice("theme", Theme.values()),
                    fields.optionalText("language").orElse("")));

    private static final String ID = "page";

    public static Settings in(Store store) {
        return store.read(FORMAT, ID).orElse(new Settings(true, Theme.SYSTEM, ""));
    }

    public void save(Store store) {
        store.write(FORMAT, ID, this);
    }

    public Settings withTheme(Theme chosen) {
        return new Settings(sound, chosen, language);
    }

    public Settings withSound(boolean on) {
        return new Settings(on, theme, language);
    }

    public Settings withLanguage(String tag) {
        return new Settings(sound, theme, tag);
    }

    private JsonObject json() {
        JsonObject json = new JsonObject().add("sound", sound).add("theme", Slugs.of(theme));
        return language.isEmpty() ? json : json.add("language", language);
    }
}
