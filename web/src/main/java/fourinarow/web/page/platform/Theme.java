package fourinarow.web.page.platform;

import fourinarow.play.game.Look;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.View;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;

/** Colours the page, and the browser's own bar, as the settings say. */
public final class Theme {
    private Theme() {}

    public static void apply(Store store) {
        Settings settings = Settings.in(store);
        View.page().set("data-theme", settings.theme()).set("data-look", settings.look());
        String colour = pageColour();
        View.page().all("meta[name=theme-color]").forEach(bar -> bar.set("content", colour));
    }

    /** Applies them now, and again whenever the system turns light or dark. */
    public static void follow(Store store) {
        apply(store);
        onSchemeChange(() -> apply(store));
    }

    public static void wear(Look look, Store store) {
        Settings.in(store).withLook(look).save(store);
        apply(store);
    }

    @JSBody(script = "return getComputedStyle(document.body).backgroundColor;")
    private static native String pageColour();

    @JSBody(
            params = "action",
            script = "matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => action());")
    private static native void onSchemeChange(TimerHandler action);
}
