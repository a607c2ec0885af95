package fourinarow.web.page.frame;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The address names the screen by a query parameter, which needs no help from a host. Any other address is the game. */
public enum Route {
    GAME(""),
    PUZZLES("puzzles"),
    ANALYSIS("pos"),
    REVIEW("review"),
    HISTORY("history"),
    ROOM("room"),
    ROOMS("online"),
    HELP("help"),
    SETTINGS("settings");

    private final String parameter;

    Route(String parameter) {
        this.parameter = parameter;
    }

    public static Route current() {
        for (Route route : values()) {
            if (route != GAME && route.value().isPresent()) {
                return route;
            }
        }
        return GAME;
    }

    /** What follows this route's parameter in the address, if it is there. */
    public Optional<String> value() {
        return parameter(parameter);
    }

    public static Optional<String> parameter(String name) {
        return Optional.ofNullable(read(name));
    }

    /** A relative link, such as {@code ?help}. */
    public String link() {
        return this == GAME ? "./" : "?" + parameter;
    }

    /** A relative link, such as {@code ?pos=4453}. */
    public String link(Object value) {
        return link() + "=" + value;
    }

    /** Opens the screen of a link, as a step that Back undoes. */
    @JSBody(
            params = "link",
            script = "if (new URL(link, location.href).href !== location.href) history.pushState(null, '', link);"
                    + "dispatchEvent(new Event('popstate'));")
    public static native void go(String link);

    /** Opens the screen of a link in this one's place, so that Back does not return here. */
    public static void swap(String link) {
        replace(link);
        go(link);
    }

    /** Keeps the address up to date with the screen, adding no step. */
    // Safari throws when this is done too often, as when an arrow key is held.
    @JSBody(
            params = "link",
            script =
                    "try { if (new URL(link, location.href).href !== location.href) history.replaceState(null, '', link); }"
                            + " catch (tooOften) {}")
    public static native void replace(String link);

    /** Sets one parameter of the address, adding no step. */
    public static void note(String name, String value) {
        replace(withParameter(name, value));
    }

    @JSBody(
            params = {"name", "value"},
            script = "var all = new URLSearchParams(location.search); all.set(name, value); return '?' + all;")
    private static native String withParameter(String name, String value);

    @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name);")
    private static native @Nullable String read(String name);
}
