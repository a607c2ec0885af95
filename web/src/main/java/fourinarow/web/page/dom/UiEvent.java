package fourinarow.web.page.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;

/** Any event, with those properties of key and pointer events that the page reads. */
@JSClass(transparent = true)
public abstract class UiEvent implements JSObject {
    public abstract void preventDefault();

    @JSProperty
    public abstract boolean isDefaultPrevented();

    public abstract void stopPropagation();

    @JSProperty
    public abstract HTMLElement getTarget();

    @JSProperty
    public abstract double getTimeStamp();

    /** Empty for the key events of autofill, which have none. */
    @JSBody(script = "return this.key || '';")
    public abstract String getKey();

    @JSProperty
    public abstract String getCode();

    @JSProperty
    public abstract boolean isRepeat();

    @JSProperty("shiftKey")
    public abstract boolean isShifted();

    @JSProperty
    public abstract int getButton();

    /** For a click, 0 if no pointer made it. */
    @JSProperty
    public abstract int getDetail();

    @JSProperty
    public abstract int getPointerId();

    @JSProperty
    public abstract String getPointerType();

    @JSProperty("isPrimary")
    public abstract boolean isPrimary();

    @JSProperty
    public abstract double getClientX();

    @JSProperty
    public abstract double getClientY();

    /** Whether this is one of the browser's shortcuts. Shift is not: AZERTY needs it for digits. */
    @JSBody(script = "return this.ctrlKey || this.altKey || this.metaKey;")
    public abstract boolean isShortcut();

    @JSBody(script = "return this.target.matches('textarea, input:not([type=radio], [type=checkbox])');")
    public abstract boolean isTyping();
}
