package fourinarow.web.page.shell;

import fourinarow.play.Slugs;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Notices;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Shows the screen that the address names. All but the game are in a second script, loaded when first wanted. */
public final class Router {
    /** The event on the {@code html} element that asks the second script to open the current route. */
    public static final String OPEN_LATER_SCREEN = "openlater";

    @JSFunctor
    private interface Loaded extends JSObject {
        void done(boolean well);
    }

    private final Runnable openGame;
    private boolean loading;
    private boolean loaded;

    public Router(Runnable openGame) {
        this.openGame = openGame;
    }

    public void start() {
        Browser.on("popstate", event -> showSoon());
        for (String gesture : new String[] {"click", "keydown", "pointerdown", "pointerup"}) {
            View.byId("main").intercept(gesture, event -> ignoreWhileChanging(gesture, event));
        }
        Browser.on("click", Router::followLink);
        showSoon();
    }

    private static void ignoreWhileChanging(String gesture, UiEvent event) {
        if (Screen.isChanging()) {
            event.stopPropagation();
            // Or the browser would follow a link itself, and load the page again.
            if (gesture.equals("click")) {
                event.preventDefault();
            }
        }
    }

    private static void followLink(UiEvent event) {
        new View(event.getTarget()).closest("a[href^='?'], a[href='./']").ifPresent(link -> {
            if (!event.isShortcut()) {
                event.preventDefault();
                Route.go(link.get("href"));
            }
        });
    }

    private void showSoon() {
        Screen.setChanging(true);
        Browser.after(0, this::show);
    }

    private void show() {
        Route route = Route.current();
        // An online game is under Game, and a review under History.
        Route section = switch (route) {
            case ROOM, ROOMS -> Route.GAME;
            case REVIEW -> Route.HISTORY;
            default -> route;
        };
        for (View link : View.page().all("[data-route]")) {
            link.set("aria-current", link.get("data-route").equals(Slugs.of(section)) ? "page" : "false");
        }
        if (route == Route.GAME) {
            openGame.run();
        } else if (loaded) {
            View.page().fire(OPEN_LATER_SCREEN);
        } else if (!loading) {
            loading = true;
            View.byId("main").flag("data-loading", true);
            load("later.html", "later.js", this::arrived);
        }
    }

    private void arrived(boolean well) {
        loading = false;
        loaded = well;
        View.byId("main").flag("data-loading", false);
        if (!well) {
            Screen.setChanging(false);
            Notices.offer(PageWords.NOT_LOADED, PageWords.RETRY, this::showSoon);
        } else if (Route.current() != Route.GAME) {
            showSoon();
        }
    }

    @JSBody(
            params = {"templates", "script", "loaded"},
            script = """
                    Promise.all([
                      fetch(templates).then(r => r.ok ? r.text() : Promise.reject(r.status))
                          .then(html => document.body.insertAdjacentHTML('beforeend', html)),
                      new Promise((resolve, reject) => document.head.append(
                          Object.assign(document.createElement('script'), {src: script, onload: resolve, onerror: reject})))
                    ]).then(() => loaded(true), () => loaded(false));""")
    private static native void load(String templates, String script, Loaded loaded);
}
