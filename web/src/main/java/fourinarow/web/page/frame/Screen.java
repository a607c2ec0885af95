package fourinarow.web.page.frame;

import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

/** The life of the one screen that is showing. Its listeners, timers and question all end when the next one opens. */
public final class Screen {
    // Events, not calls, since the screen may belong to the other script.
    private static final String REFRESH = "screenrefresh";
    private static final String CLOSE = "screenclose";
    private static final String APPEARED = "screenappeared";

    private final View root;
    private final Steps steps = new Steps(step -> after(0, step), this::afterStep);
    private final List<Runnable> closing = new ArrayList<>();
    private final List<Runnable> onceShown = new ArrayList<>();
    private View firstFocus;
    private boolean open = true;
    private boolean drawn;
    private boolean shown;

    private Screen(View root) {
        this.root = root;
        firstFocus = root;
        root.on(CLOSE, event -> close());
        soon(root::layOut);
    }

    /** Starts the next screen from a template, whose {@code data-title} names it. It appears once it is drawn. */
    public static Screen open(Page page, String template) {
        tell(CLOSE);
        page.askNothing();
        setChanging(true);
        View root = View.byId("main")
                .add(View.create(template).set("aria-hidden", true).set("tabindex", "-1"));
        Browser.setTitle(PageWords.title(root.get("data-title")));
        View.byId("tag").text("");
        return new Screen(root);
    }

    /** For a screen that takes long to fill: {@code start} gets a task of its own. */
    public static void open(Page page, String template, Consumer<Screen> start) {
        Screen screen = open(page, template);
        screen.soon(() -> start.accept(screen));
    }

    /** While the next screen is on its way, the one that still shows takes no gestures. */
    public static void setChanging(boolean changing) {
        View.byId("main").set("aria-busy", changing);
    }

    public static boolean isChanging() {
        return View.byId("main").get("aria-busy").equals("true");
    }

    static void onAppear(Runnable action) {
        View.page().on(APPEARED, event -> action.run());
    }

    /** For work that must not hold up the tab's first screen: runs it once that has been painted. */
    public static void afterFirst(Runnable action) {
        boolean[] due = {true};
        onAppear(() -> {
            if (due[0]) {
                due[0] = false;
                Window.requestAnimationFrame(time -> Browser.after(0, action));
            }
        });
    }

    /** Tells the screen that {@link #isPaused} or the saves may have changed. */
    public static void refresh() {
        tell(REFRESH);
    }

    /** Whether the player is looking elsewhere: at a dialog such as the menu, or at another tab. */
    public static boolean isPaused() {
        return Browser.isHidden() || !View.page().all("dialog[open]").isEmpty();
    }

    private static void tell(String event) {
        View.page().all("#main > :last-child").forEach(root -> root.fire(event));
    }

    public View root() {
        return root;
    }

    public View part(String name) {
        return root.part(name);
    }

    /** A word or two in the corner of a phone's header, such as the level. */
    public void tag(String text) {
        View.byId("tag").text(text);
    }

    /** Unlike {@link View#focus}, this also works before the screen has appeared. */
    public void focus(View part) {
        if (shown) {
            part.focus();
        } else {
            firstFocus = part;
        }
    }

    /** For work that keeps adding steps, and so would keep the screen from appearing. */
    public void onceShown(Runnable action) {
        if (shown) {
            action.run();
        } else {
            onceShown.add(action);
        }
    }

    public void onRefresh(Runnable action) {
        root.on(REFRESH, event -> action.run());
    }

    public void onClose(Runnable action) {
        closing.add(action);
    }

    public void after(int millis, Runnable action) {
        Browser.after(millis, () -> {
            if (open) {
                action.run();
            }
        });
    }

    /** Runs a step in a task of its own. Asking for the same one again, before it has run, changes nothing. */
    public void soon(Runnable step) {
        steps.add(step);
    }

    private void afterStep() {
        // Left to the next frame, the layout of several steps would add up to one long task.
        root.layOut();
        if (!drawn && steps.isEmpty()) {
            drawn = true;
            soon(this::appear);
        }
    }

    private void appear() {
        // First, while reading the layout costs nothing.
        View.byId("main").element().setScrollTop(0);
        View.page().all("#main > :not(:last-child)").forEach(View::remove);
        root.element().removeAttribute("aria-hidden");
        setChanging(false);
        shown = true;
        firstFocus.focus();
        onceShown.forEach(this::soon);
        View.page().fire(APPEARED);
    }

    private void close() {
        open = false;
        // They would pause the next screen.
        root.all("dialog").forEach(View::remove);
        closing.forEach(Runnable::run);
    }
}
