package fourinarow.web.page.shell;

import fourinarow.play.save.Names;
import fourinarow.play.words.PageWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Notices;
import fourinarow.web.page.frame.Route;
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
        Browser.on("popstate", event -> show());
        Browser.on("click", Router::followLink);
        show();
    }

    private static void followLink(UiEvent event) {
        new View(event.getTarget()).closest("a[href^='?'], a[href='./']").ifPresent(link -> {
            if (!event.isShortcut()) {
                event.preventDefault();
                Route.go(link.get("href"));
            }
        });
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
            link.set("aria-current", link.get("data-route").equals(Names.of(section)) ? "page" : "false");
        }
        if (route == Route.GAME) {
            openGame.run();
        } else if (loaded) {
            View.page().fire(OPEN_LATER_SCREEN);
        } else if (!loading) {
            loading = true;
            View.byId("main").set("aria-busy", true);
            load("later.html", "later.css", "later.js", this::arrived);
        }
    }

    private void arrived(boolean well) {
        loading = false;
        loaded = well;
        View.byId("main").set("aria-busy", false);
        if (!well) {
            Notices.offer(PageWords.NOT_LOADED, PageWords.RETRY, this::show);
        } else if (Route.current() != Route.GAME) {
            // Running the script took long enough for one task.
            Browser.after(0, this::show);
        }
    }

    @JSBody(
            params = {"templates", "styles", "script", "loaded"},
            script = """
                    var add = (tag, properties) => new Promise((resolve, reject) => document.head.append(
                        Object.assign(document.createElement(tag), properties, {onload: resolve, onerror: reject})));
                    Promise.all([
                      fetch(templates).then(r => r.ok ? r.text() : Promise.reject(r.status))
                          .then(html => document.body.insertAdjacentHTML('beforeend', html)),
                      add('link', {rel: 'stylesheet', href: styles}),
                      add('script', {src: script})
                    ]).then(() => loaded(true), () => loaded(false));""")
    private static native void load(String templates, String styles, String script, Loaded loaded);
}
