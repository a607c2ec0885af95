package fourinarow.play.save;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text under keys, shared by all of the site's tabs. */
public interface Storage {
    @Nullable
    String read(String key);

    /** Whether the text will outlive this page. */
    boolean write(String key, String text);

    void remove(String key);

    List<String> keys(String prefix);

    /** Whether it refuses everything, and not only what it has no room for. */
    boolean isBlocked();
}
