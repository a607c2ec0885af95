package fourinarow.web.page.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps an item in the middle of a list that scrolls. */
public final class Scrolling {
    private Scrolling() {}

    /** The list must be the item's nearest positioned ancestor. */
    public static void centre(View list, View item) {
        centre(list.element(), item.element());
    }

    public static void onResize(View list, Runnable action) {
        onResize(list.element(), action::run);
    }

    // scrollIntoView would move the page as well.
    @JSBody(
            params = {"list", "item"},
            script = "list.scrollTo(item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,"
                    + " item.offsetTop - (list.clientHeight - item.offsetHeight) / 2);")
    private static native void centre(HTMLElement list, HTMLElement item);

    @JSBody(
            params = {"element", "action"},
            script = "new ResizeObserver(() => action()).observe(element);")
    private static native void onResize(HTMLElement element, TimerHandler action);
}
