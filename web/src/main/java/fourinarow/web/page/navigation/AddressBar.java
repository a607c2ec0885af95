package fourinarow.web.page.navigation;

import fourinarow.web.page.dom.Browser;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** The tab's address. Safari refuses more than 100 changes in 10 seconds, so the browser's own copy may lag behind. */
final class AddressBar {
    private static final int RETRY_MILLIS = 1000;

    private Address address = Address.of(query());
    private boolean owesStep;
    private int retry;

    Address address() {
        return address;
    }

    /** Takes the browser's word, after Back or Forward. */
    void read() {
        Window.clearTimeout(retry);
        owesStep = false;
        address = Address.of(query());
    }

    void change(Address next, boolean asStep) {
        if (!next.equals(address)) {
            address = next;
            owesStep |= asStep;
            write();
        }
    }

    private void write() {
        Window.clearTimeout(retry);
        if (write(owesStep ? "pushState" : "replaceState", address.link())) {
            owesStep = false;
        } else {
            retry = Browser.after(RETRY_MILLIS, this::write);
        }
    }

    @JSBody(script = "return location.search;")
    private static native String query();

    @JSBody(
            params = {"method", "link"},
            script = "try { history[method](null, '', link); return true; } catch (tooOften) { return false; }")
    private static native boolean write(String method, String link);
}
