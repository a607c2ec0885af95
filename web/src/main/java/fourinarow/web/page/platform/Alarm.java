package fourinarow.web.page.platform;

import fourinarow.web.page.dom.Browser;
import org.teavm.jso.browser.Window;

/** A timer with one action at a time: to set it again calls the last one off. */
public final class Alarm {
    private int timer;

    public void set(int millis, Runnable action) {
        cancel();
        timer = Browser.after(millis, action);
    }

    public void cancel() {
        Window.clearTimeout(timer);
    }
}
