package fourinarow.web.page.dom;

import fourinarow.play.Slugs;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** An element. Markup comes from templates, whose moving parts are named by {@code data-part}; text stays text. */
public final class View {
    @JSFunctor
    private interface Found extends JSObject {
        void accept(HTMLElement element);
    }

    // May be an SVG element too, so it must not pass through generic code, whose cast would fail.
    private final HTMLElement element;

    public View(HTMLElement element) {
        this.element = element;
    }

    /** The {@code html} element. */
    public static View page() {
        return new View(HTMLDocument.current().getDocumentElement());
    }

    public static View byId(String id) {
        return new View(HTMLDocument.current().getElementById(id));
    }

    /** A copy of {@code <template id="NAME-template">}. */
    public static View create(String name) {
        return new View(copy(name + "-template"));
    }

    public HTMLElement element() {
        return element;
    }

    public View part(String name) {
        return found(part(element, name), name);
    }

    public View find(String selector) {
        return found(element.querySelector(selector), selector);
    }

    private static View found(@Nullable HTMLElement element, String name) {
        if (element == null) {
            throw new IllegalArgumentException(name);
        }
        return new View(element);
    }

    public List<View> all(String selector) {
        List<View> views = new ArrayList<>();
        forEach(element, selector, found -> views.add(new View(found)));
        return views;
    }

    /** This element or its nearest ancestor that matches. */
    public Optional<View> closest(String selector) {
        HTMLElement found = closest(element, selector);
        return found == null ? Optional.empty() : Optional.of(new View(found));
    }

    public String text() {
        return element.getTextContent();
    }

    public View text(String text) {
        if (!text.equals(text())) {
            element.setTextContent(text);
        }
        return this;
    }

    public View text(Message words) {
        return text(Words.of(words));
    }

    /** An attribute's value; empty text if there is none. */
    public String get(String attribute) {
        return element.hasAttribute(attribute) ? element.getAttribute(attribute) : "";
    }

    public View set(String attribute, String value) {
        if (!value.equals(element.getAttribute(attribute))) {
            element.setAttribute(attribute, value);
        }
        return this;
    }

    public View set(String attribute, Message words) {
        return set(attribute, Words.of(words));
    }

    public View set(String attribute, Enum<?> choice) {
        return set(attribute, Slugs.of(choice));
    }

    public View set(String attribute, boolean value) {
        return set(attribute, value ? "true" : "false");
    }

    /** Adds or removes an attribute that has no value. */
    public View flag(String attribute, boolean present) {
        toggle(element, attribute, present);
        return this;
    }

    /** Sets a custom property, for the stylesheet to work with. */
    public View style(String property, int value) {
        element.getStyle().setProperty(property, Integer.toString(value));
        return this;
    }

    public View show(boolean shown) {
        return flag("hidden", !shown);
    }

    /** Unlike {@code disabled}, this keeps the focus. */
    public View enable(boolean enabled) {
        return set("aria-disabled", !enabled);
    }

    /** Adds a child at the end, and returns the child. */
    public View add(View child) {
        element.appendChild(child.element);
        return child;
    }

    /** Adds a sibling in front, and returns it. */
    public View addBefore(View sibling) {
        element.getParentNode().insertBefore(sibling.element, element);
        return sibling;
    }

    public View clear() {
        element.setTextContent("");
        return this;
    }

    public void remove() {
        element.delete();
    }

    public void focus() {
        focus(element);
    }

    public void on(String type, Consumer<UiEvent> listener) {
        Browser.listen(element, type, listener::accept, false);
    }

    /** For a button; does nothing while it is not enabled. */
    public void onPress(Runnable action) {
        on("click", event -> {
            if (!get("aria-disabled").equals("true")) {
                action.run();
            }
        });
    }

    /** For a checkbox or a radio button. */
    public boolean isChecked() {
        return ((HTMLInputElement) element).isChecked();
    }

    public void check(boolean checked) {
        ((HTMLInputElement) element).setChecked(checked);
    }

    /** For a text field or a {@code select}. */
    public String value() {
        return value(element);
    }

    /** For a slider or a text field. */
    public void value(String value) {
        ((HTMLInputElement) element).setValue(value);
    }

    /** For a {@code select}. A value that it does not have picks its first option. */
    public void pick(String value) {
        pick(element, value);
    }

    /** For a text field. */
    public void select() {
        focus();
        select(element);
    }

    /** The constant that a group of radio buttons in here has chosen. */
    public <E extends Enum<E>> E chosen(String group, E[] choices) {
        return Slugs.find(find("[name=" + group + "]:checked").get("value"), choices)
                .orElseThrow();
    }

    public void choose(String group, Enum<?> choice) {
        find("[name=" + group + "][value=" + Slugs.of(choice) + "]").check(true);
    }

    @JSBody(
            params = "id",
            script = "return document.importNode(document.getElementById(id).content.firstElementChild, true);")
    private static native HTMLElement copy(String id);

    // Every draw does this dozens of times, and joining strings is far quicker in JavaScript than through TeaVM.
    @JSBody(
            params = {"element", "name"},
            script = "return element.querySelector('[data-part=' + name + ']');")
    private static native @Nullable HTMLElement part(HTMLElement element, String name);

    @JSBody(
            params = {"element", "selector", "found"},
            script = "element.querySelectorAll(selector).forEach(found);")
    private static native void forEach(HTMLElement element, String selector, Found found);

    @JSBody(
            params = {"element", "selector"},
            script = "return element.closest(selector);")
    private static native @Nullable HTMLElement closest(HTMLElement element, String selector);

    @JSBody(
            params = {"element", "name", "present"},
            script = "element.toggleAttribute(name, !!present);")
    private static native void toggle(HTMLElement element, String name, boolean present);

    @JSBody(params = "field", script = "return field.value;")
    private static native String value(HTMLElement field);

    @JSBody(
            params = {"list", "value"},
            script = "list.value = value; list.selectedIndex = Math.max(0, list.selectedIndex);")
    private static native void pick(HTMLElement list, String value);

    @JSBody(params = "field", script = "field.select();")
    private static native void select(HTMLElement field);

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    private static native void focus(HTMLElement element);
}
