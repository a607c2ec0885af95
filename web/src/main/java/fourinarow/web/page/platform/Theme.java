package fourinarow.web.page.platform;

import fourinarow.play.Slugs;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.View;

/** Colours the page, and the browser's own bar, as the settings say. */
public final class Theme {
    private Theme() {}

    public static void apply(Store store) {
        Settings.Theme chosen = Settings.in(store).theme();
        String name = Slugs.of(chosen);

        View.page().set("data-theme", name);
        for (View bar : View.page().all("meta[name=theme-color]")) {
            String scheme = bar.get("data-scheme");
            String fixed = scheme.equals(name) ? "all" : "not all";
            bar.set("media", chosen == Settings.Theme.SYSTEM ? "(prefers-color-scheme: " + scheme + ")" : fixed);
        }
    }
}
