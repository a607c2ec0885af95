package fourinarow.play.settings;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Slugs;
import fourinarow.play.game.Look;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/**
 * How the page looks, sounds and speaks.
 *
 * @param voices whether the opponents make remarks
 * @param language a catalogue's tag; empty to follow the browser
 */
public record Settings(boolean sound, boolean voices, Theme theme, Look look, String language) {
    public enum Theme {
        SYSTEM,
        LIGHT,
        DARK
    }

    public static final Settings FIRST_VISIT = new Settings(true, true, Theme.SYSTEM, Look.CLASSIC, "");

    public static final Format<Settings> FORMAT = new Format<>(
            "settings",
            Settings::json,
            (id, fields) -> new Settings(
                    fields.flag("sound"),
                    !fields.isSet("quiet"),
                    fields.choice("theme", Theme.values()),
                    // A later release may have more looks.
                    fields.optionalText("look")
                            .flatMap(name -> Slugs.find(name, Look.values()))
                            .orElse(Look.CLASSIC),
                    fields.optionalText("language").orElse("")));

    private static final String ID = "page";

    public static Settings in(Store store) {
        return store.read(FORMAT, ID).orElse(FIRST_VISIT);
    }

    public void save(Store store) {
        store.write(FORMAT, ID, this);
    }

    public Settings withSound(boolean on) {
        return new Settings(on, voices, theme, look, language);
    }

    public Settings withVoices(boolean on) {
        return new Settings(sound, on, theme, look, language);
    }

    public Settings withTheme(Theme chosen) {
        return new Settings(sound, voices, chosen, look, language);
    }

    public Settings withLook(Look chosen) {
        return new Settings(sound, voices, theme, chosen, language);
    }

    public Settings withLanguage(String tag) {
        return new Settings(sound, voices, theme, look, tag);
    }

    private JsonObject json() {
        JsonObject json = new JsonObject().add("sound", sound).add("theme", Slugs.of(theme));
        if (!language.isEmpty()) {
            json.add("language", language);
        }
        if (look != Look.CLASSIC) {
            json.add("look", Slugs.of(look));
        }
        return voices ? json : json.add("quiet", true);
    }
}
