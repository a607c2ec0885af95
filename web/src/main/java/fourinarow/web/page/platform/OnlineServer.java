package fourinarow.web.page.platform;

import fourinarow.web.page.dom.View;

/** {@code four serve} names its rooms' address in the page that it serves. An exported site has none. */
public final class OnlineServer {
    private OnlineServer() {}

    public static boolean exists() {
        return !path().isEmpty();
    }

    /** Relative to the page. */
    public static String path() {
        return View.page().find("meta[name=online]").get("content");
    }
}
