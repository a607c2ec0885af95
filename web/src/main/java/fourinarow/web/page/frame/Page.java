package fourinarow.web.page.frame;

import fourinarow.engine.worker.Question;
import fourinarow.play.history.Results;
import fourinarow.play.save.Storage;
import fourinarow.play.save.Store;
import fourinarow.web.page.dom.View;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** What a screen has to work with. */
public final class Page {
    private final Shell shell;
    private final Store store = new Store(new ShellStorage(), Notices::trouble);
    private final Results results = new Results(store);
    private Optional<String> unsaid = Optional.empty();

    private Page(Shell shell) {
        this.shell = shell;
        Screen.onAppear(() -> unsaid.ifPresent(this::announce));
    }

    /** For the first script, which makes the shell. */
    public static Page sharing(Shell shell) {
        share(shell);
        return shared();
    }

    /** For the script that loads later. */
    public static Page shared() {
        return new Page(sharedShell());
    }

    public Store store() {
        return store;
    }

    public Results results() {
        return results;
    }

    /** Replaces the one wanted question. An answer to any other is dropped. */
    public <A> void ask(Question<A> question, Consumer<A> answered) {
        shell.ask(question.text(), reply -> {
            Optional<A> answer = question.read(reply);
            answer.ifPresent(answered);
            return answer.isPresent();
        });
    }

    public void askNothing() {
        shell.askNothing();
    }

    public void play(Sound sound, int delayMillis) {
        shell.play(sound.ordinal(), delayMillis);
    }

    /** Tells a screen reader. A new screen's words wait for it, or its taking the focus would cut them short. */
    public void announce(String sentence) {
        unsaid = Screen.isChanging() ? Optional.of(sentence) : Optional.empty();
        if (unsaid.isPresent()) {
            return;
        }
        View status = View.byId("status");
        // The same words twice would not be read out again.
        status.text(sentence.equals(status.text()) ? sentence + "\u00a0" : sentence);
    }

    @JSBody(params = "shell", script = "window.fourShell = shell;")
    private static native void share(Shell shell);

    @JSBody(script = "return window.fourShell;")
    private static native Shell sharedShell();

    private final class ShellStorage implements Storage {
        @Override
        public @Nullable String read(String key) {
            return shell.read(key);
        }

        @Override
        public boolean write(String key, String text) {
            return shell.write(key, text);
        }

        @Override
        public void remove(String key) {
            shell.remove(key);
        }

        @Override
        public List<String> keys(String prefix) {
            return Arrays.asList(shell.keys(prefix));
        }

        @Override
        public int count(String prefix) {
            return shell.count(prefix);
        }
    }
}
