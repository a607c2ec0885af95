package fourinarow.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The site's files. Sources name each other plainly, and get the hashed names here, so add a file before its users. */
final class PublishedFiles {
    private static final Pattern FILE_NAME = Pattern.compile("(?<=[\"'/(])[\\w-]+\\.\\w+(?=[\"')])");

    private final Map<String, String> publishedNames = new HashMap<>();
    private final Map<String, byte[]> files = new TreeMap<>();

    /** Adds a file under a name that changes with its content, so that it can be cached for ever. */
    void addHashed(String name, byte[] content) {
        int dot = name.lastIndexOf('.');
        String hashed = name.substring(0, dot) + "." + hash(content) + name.substring(dot);
        publishedNames.put(name, hashed);
        files.put(hashed, content);
    }

    /** Adds a file whose address must stay the same. */
    void addFixed(String name, byte[] content) {
        files.put(name, content);
    }

    /** The text, with the hashed name of each file that it mentions. */
    byte[] link(String text) {
        return FILE_NAME
                .matcher(text)
                .replaceAll(name -> published(name.group()))
                .getBytes(UTF_8);
    }

    /** The files so far, as a JSON object of names and the digests that {@code fetch} checks. */
    String digests() {
        JsonObject json = new JsonObject();
        files.forEach((name, content) -> {
            // Some hosts recompress pictures as they serve them.
            boolean checked = !name.endsWith(".png") && !name.endsWith(".svg");
            json.add(name, checked ? "sha256-" + Base64.getEncoder().encodeToString(digest(content)) : "");
        });
        return json.toString();
    }

    /** Replaces a folder's content with the site and {@code files.txt}, its list of names. */
    void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> stale = Files.list(folder)) {
            for (Path file : stale.toList()) {
                Files.delete(file);
            }
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        Files.writeString(folder.resolve("files.txt"), String.join("\n", files.keySet()) + "\n");
    }

    String published(String name) {
        return publishedNames.getOrDefault(name, name);
    }

    static String hash(byte[] content) {
        return HexFormat.of().formatHex(digest(content), 0, 4);
    }

    private static byte[] digest(byte[] content) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(content);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every JVM has SHA-256", impossible);
        }
    }
}
