package fourinarow.web.page.navigation;

import fourinarow.web.page.dom.Browser;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** The tab's address. Safari refuses more than 100 changes in 10 seconds, so the browser's own copy may lag behind. */
final class AddressBar {
    private static final int RETRY_MILLIS = 1000;

    private Address address = Address.of(query());
    /** The link of the step that Back leads to; empty if that is not one of ours. */
    private String behind = storedBehind();

    private boolean owesStep;
    private int retry;

    Address address() {
        return address;
    }

    Address behind() {
        return Address.of(behind);
    }

    /** Takes the browser's word, after Back or Forward. */
    void read() {
        Window.clearTimeout(retry);
        owesStep = false;
        address = Address.of(query());
        behind = storedBehind();
    }

    void change(Address next, boolean asStep) {
        if (!next.equals(address)) {
            behind = asStep && !owesStep ? address.link() : behind;
            address = next;
            owesStep |= asStep;
            write();
        }
    }

    /** Slides a step in behind this one, unless it is there already. */
    void keepBehind(Address earlier) {
        if (!behind.equals(earlier.link())) {
            Address present = address;
            change(earlier, false);
            change(present, true);
        }
    }

    private void write() {
        Window.clearTimeout(retry);
        if (write(owesStep ? "pushState" : "replaceState", behind, address.link())) {
            owesStep = false;
        } else {
            retry = Browser.after(RETRY_MILLIS, this::write);
        }
    }

    @JSBody(script = "return location.search + location.hash;")
    private static native String query();

    @JSBody(script = "return history.state || '';")
    private static native String storedBehind();

    @JSBody(
            params = {"method", "behind", "link"},
            script = "try { history[method](behind, '', link); return true; } catch (tooOften) { return false; }")
    private static native boolean write(String method, String behind, String link);
}
