package fourinarow.web.page.dom;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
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

    /** Changes the language, unless it is showing. With an empty choice it is the browser's. */
    public static void follow(String chosen, Runnable changed, Runnable failed) {
        String tag = pick(chosen);
        wanted = tag;
        if (!isShowing(tag)) {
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

    private static boolean isShowing(String tag) {
        return View.page().get("lang").equals(tag);
    }

    private static void adopt(JSObject words) {
        Words.use(words);
        install(words, View.byId("templates").element());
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
}
