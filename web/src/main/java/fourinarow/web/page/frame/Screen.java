package fourinarow.web.page.frame;

import fourinarow.play.words.PageWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;

/** The life of the one screen that is showing. Its listeners, timers and question all end when the next one opens. */
public final class Screen {
    // Events, not calls, since the screen may belong to the other script.
    private static final String REFRESH = "screenrefresh";
    private static final String CLOSE = "screenclose";

    private final View root;
    private boolean open = true;

    private Screen(View root) {
        this.root = root;
        onClose(() -> open = false);
    }

    /** Replaces the screen with a template, whose {@code data-title} names it, and gives it the focus. */
    public static Screen open(Page page, String template) {
        tell(CLOSE);
        page.askNothing();
        View root = View.byId("main").clear().add(View.create(template));
        Browser.setTitle(PageWords.title(root.get("data-title")));
        View.byId("tag").text("");
        root.set("tabindex", "-1").focus();
        return new Screen(root);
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
        View.page().all("#main > *").forEach(root -> root.fire(event));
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

    public void onRefresh(Runnable action) {
        root.on(REFRESH, event -> action.run());
    }

    public void onClose(Runnable action) {
        root.on(CLOSE, event -> action.run());
    }

    public void after(int millis, Runnable action) {
        Browser.after(millis, () -> {
            if (open) {
                action.run();
            }
        });
    }
}
