package fourinarow.web.page.frame;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * The parts that exist once in a tab. The page is two scripts, compiled apart, so no Java object can pass between them:
 * the first offers these in plain strings, and screens in both use them through {@link Page}.
 */
public interface Shell extends JSObject {
    /** Uses the worker's reply, or returns false if it is no answer. */
    @JSFunctor
    interface Reader extends JSObject {
        boolean read(String reply);
    }

    void ask(String question, Reader reader);

    void askNothing();

    @Nullable
    String read(String key);

    boolean write(String key, String text);

    void remove(String key);

    String[] keys(String prefix);

    int count(String prefix);

    void play(int sound, int delayMillis);
}
