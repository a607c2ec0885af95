package fourinarow.web.page.dom;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;

/** Which language the page is in. {@code first.js} has the list, and has sent for the first one's words. */
public final class Languages {
    @JSFunctor
    private interface Named extends JSObject {
        void accept(String tag, String name);
    }

    private static String wanted = "";

    private static @Nullable JSObject showing;

    private Languages() {}

    /** If no words come, {@code failed} gets a sentence that says so. */
    public static void start(Runnable loaded, Consumer<String> failed) {
        awaitFirst(
                words -> {
                    adopt(words);
                    loaded.run();
                },
                failed::accept);
    }

    /** Whether the words and styles of every screen have come, and not only those of the first. */
    public static boolean isWhole() {
        return showing != null && hasLater(showing);
    }

    /** Fetches them, unless they have. */
    public static void complete(Runnable completed, Runnable failed) {
        JSObject words = showing;
        if (words != null && !isWhole()) {
            fetchLater(
                    words,
                    later -> {
                        if (words == showing && !isWhole()) {
                            addLater(words, later, View.byId("templates").element());
                        }
                        completed.run();
                    },
                    failed::run);
        }
    }

    /** Changes the language, unless it is showing. With an empty choice it is the browser's. */
    public static void follow(String chosen, Runnable changed, Runnable failed) {
        String tag = pick(chosen);
        wanted = tag;
        if (!isShowing(chosen)) {
            fetch(
                    tag,
                    words -> {
                        if (tag.equals(wanted) && !isShowing(tag)) {
                            adopt(words);
                            changed.run();
                        }
                    },
                    failed::run);
        }
    }

    /** Gives each one's tag, and its own name for itself. */
    public static void forEach(BiConsumer<String, String> action) {
        list(action::accept);
    }

    public static boolean isShowing(String chosen) {
        return View.page().get("lang").equals(pick(chosen));
    }

    private static void adopt(JSObject words) {
        showing = words;
        Words.use(words);
        JSObject templates = View.byId("templates").element();
        install(words, templates);
        if (hasLater(words)) {
            addLater(words, laterOf(words), templates);
        }
    }

    @JSBody(
            params = {"words", "templates"},
            script = "languages.adopt(words.language); templates.innerHTML = words.templates;")
    private static native void install(JSObject words, JSObject templates);

    @JSBody(
            params = {"loaded", "failed"},
            script =
                    "languages.firstWords.then(words => words.patterns ? loaded(words) : failed(words.language.notLoaded));")
    private static native void awaitFirst(Browser.Loaded loaded, Browser.Text failed);

    @JSBody(
            params = {"tag", "loaded", "failed"},
            script = "languages.fetchWords(languages.pick(tag)).then(loaded, () => failed());")
    private static native void fetch(String tag, Browser.Loaded loaded, TimerHandler failed);

    @JSBody(params = "chosen", script = "return languages.pick(chosen).tag;")
    private static native String pick(String chosen);

    @JSBody(params = "each", script = "languages.all.forEach(language => each(language.tag, language.name));")
    private static native void list(Named each);

    @JSBody(params = "words", script = "return !!words.later;")
    private static native boolean hasLater(JSObject words);

    @JSBody(params = "words", script = "return words.later;")
    private static native JSObject laterOf(JSObject words);

    @JSBody(
            params = {"words", "later", "templates"},
            script = """
            words.later = later;
            Object.assign(words.patterns, later.patterns);
            templates.insertAdjacentHTML('beforeend', later.templates);""")
    private static native void addLater(JSObject words, JSObject later, JSObject templates);

    @JSBody(
            params = {"words", "loaded", "failed"},
            script = "languages.fetchLater(words.language).then(loaded, () => failed());")
    private static native void fetchLater(JSObject words, Browser.Loaded loaded, TimerHandler failed);
}
