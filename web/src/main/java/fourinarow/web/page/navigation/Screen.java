package fourinarow.web.page.navigation;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.worker.Question;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * One screen, made from a template. A gesture changes its state and calls {@link #update}: {@link #proceed} runs at
 * once, and {@link #draw} before the next frame. Its listeners, timers and question all end when it closes.
 */
public abstract class Screen {
    protected final Page page;

    private final View root;
    private final List<Consumer<UiEvent>> keyListeners = new ArrayList<>();
    private final List<Runnable> refreshing = new ArrayList<>();
    private final List<Runnable> closing = new ArrayList<>();
    private Optional<View> toFocus;
    private Message unsaid = Message.NONE;
    private Message narrated = Message.NONE;
    private boolean drawDue;
    private boolean closed;

    /** The template's {@code data-title} names the tab. */
    protected Screen(Page page, String template) {
        this.page = page;
        root = View.create(template).set("tabindex", "-1");
        toFocus = Optional.of(root);
    }

    /** Does what follows from the state, even in a hidden tab: saves, asks the engine, sets timers. */
    protected void proceed() {}

    /** Shows the whole state. */
    protected abstract void draw();

    /** Whether a game stands still while the menu shows. */
    protected boolean isPausable() {
        return false;
    }

    /** Whether the player is in the middle of a game, paused or not. */
    protected boolean hasGameOn() {
        return isPausable();
    }

    /** A word or two for the corner of a phone's header, such as a series' name. */
    protected Message tag() {
        return Message.NONE;
    }

    /** Whether the player is looking elsewhere: at a dialog such as the menu, or at another tab. */
    public static boolean isPaused() {
        return Browser.isHidden() || Dialog.isShowing();
    }

    public final Page page() {
        return page;
    }

    public final View root() {
        return root;
    }

    public final View part(String name) {
        return root.part(name);
    }

    public final void update() {
        if (!closed) {
            proceed();
            drawSoon();
        }
    }

    /** The saves, the date or {@link #isPaused} may have changed. */
    public final void refresh() {
        if (!closed) {
            refreshing.forEach(Runnable::run);
            update();
        }
    }

    public final void onRefresh(Runnable action) {
        refreshing.add(action);
    }

    public final void onClose(Runnable action) {
        closing.add(action);
    }

    /** Hears keys wherever the focus is, unless a dialog is showing. */
    public final void onKey(Consumer<UiEvent> listener) {
        keyListeners.add(listener);
    }

    public final void after(int millis, Runnable action) {
        Browser.after(millis, () -> {
            if (!closed) {
                action.run();
            }
        });
    }

    /** Replaces the one wanted question. An answer to any other is dropped. */
    public final <A> void ask(Question<A> question, Consumer<A> answered) {
        page.engine().ask(question.text(), reply -> {
            Optional<A> answer = question.read(reply);
            answer.ifPresent(answered);
            return answer.isPresent();
        });
    }

    /** Takes effect after the draw, which may be what shows the part. */
    public final void focus(View part) {
        toFocus = Optional.of(part);
        drawSoon();
    }

    /** Tells a screen reader, once the focus has moved: that would cut the words short. */
    public final void announce(Message sentence) {
        unsaid = unsaid.then(sentence);
        drawSoon();
    }

    /** For a draw: announces a sentence unless the draw before had it too. */
    public final void narrate(Message sentence) {
        if (!sentence.equals(narrated)) {
            narrated = sentence;
            announce(sentence);
        }
    }

    /** Shows a dialog, which pauses the screen. */
    public final Dialog dialog(String template) {
        Dialog dialog = new Dialog(template);
        dialog.onClose(this::refresh);
        refresh();
        return dialog;
    }

    protected final void go(Address address) {
        page.router().go(address);
    }

    protected static void setTitle(Message screen) {
        HTMLDocument.current()
                .setTitle(Words.of(
                        screen.isNone() ? say("page.name") : say("page.title").with("screen", screen)));
    }

    final void open() {
        String title = root.get("data-title");
        setTitle(title.isEmpty() ? Message.NONE : say("name").with("name", title));
        update();
        drawIfDue();
    }

    final void close() {
        closed = true;
        page.engine().askNothing();
        Dialog.removeAll();
        closing.forEach(Runnable::run);
    }

    final void hear(UiEvent key) {
        if (!key.isShortcut() && !key.isTyping() && !Dialog.isShowing()) {
            keyListeners.forEach(listener -> listener.accept(key));
        }
    }

    final void drawIfDue() {
        if (drawDue && !closed) {
            draw();
            drawDue = false;
            View.byId("tag").text(tag());
            toFocus.ifPresent(View::focus);
            toFocus = Optional.empty();
            speak();
        }
    }

    private void drawSoon() {
        if (!drawDue) {
            drawDue = true;
            Window.requestAnimationFrame(time -> drawIfDue());
        }
    }

    private void speak() {
        if (!unsaid.isNone()) {
            View status = View.byId("status");
            String sentence = Words.of(unsaid);
            // The same words twice would not be read out again.
            status.text(sentence.equals(status.text()) ? sentence + "\u00a0" : sentence);
            unsaid = Message.NONE;
        }
    }
}
