package fourinarow.play.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;

/** One language's catalogue: a UTF-8 properties file of ICU MessageFormat patterns. For the JVM only. */
public final class MessageFile {
    private MessageFile() {}

    /** The patterns by key. */
    public static SortedMap<String, String> read(String language) {
        SortedMap<String, String> patterns = new TreeMap<>();
        Properties refusingRepeats = new Properties() {
            @Override
            public synchronized Object put(Object key, Object pattern) {
                if (patterns.put((String) key, (String) pattern) != null) {
                    throw new IllegalStateException(language + ".properties has " + key + " twice");
                }
                return pattern;
            }
        };
        InputStream file =
                Objects.requireNonNull(MessageFile.class.getResourceAsStream(language + ".properties"), language);
        try (Reader text = new InputStreamReader(file, UTF_8)) {
            refusingRepeats.load(text);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return patterns;
    }
}
