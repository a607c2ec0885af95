package fourinarow.play.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One language's catalogue: a UTF-8 properties file of ICU MessageFormat patterns. For the JVM only. */
public final class MessageFile {
    private MessageFile() {}

    /** The tag of each catalogue that there is, English first. */
    public static List<String> languages() throws IOException {
        URI english = URI.create(Objects.requireNonNull(MessageFile.class.getResource("en.properties"))
                .toString());
        try (FileSystem jar = english.getScheme().equals("jar") ? FileSystems.newFileSystem(english, Map.of()) : null;
                Stream<Path> files = Files.list(
                        (jar == null ? Path.of(english) : jar.provider().getPath(english)).getParent())) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.substring(name.indexOf('.') + 1).equals("properties"))
                    .map(name -> name.substring(0, name.indexOf('.')))
                    .sorted(Comparator.comparing((String tag) -> !tag.equals("en"))
                            .thenComparing(tag -> tag))
                    .toList();
        }
    }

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
