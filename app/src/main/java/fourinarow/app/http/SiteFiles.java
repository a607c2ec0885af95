package fourinarow.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that the web module built. */
public final class SiteFiles {
    static final String INDEX = "index.html";

    private static final Pattern HASHED = Pattern.compile(".+\\.[0-9a-f]{8,}\\..+");
    private static final Pattern ONLINE = Pattern.compile("(<meta name=\"online\" content=\")[^\"]*");
    private static final Pattern PREVIEW = Pattern.compile("(<meta property=\"og:image\" content=\")");
    private static final String SERVICE_WORKER = "service-worker.js";
    private static final Pattern BUILD = Pattern.compile("<data id=\"build\" value=\"(\\w+)");
    private static final Pattern POLICY = Pattern.compile("\"Content-Security-Policy\"\\s+content=\"([^\"]+)");

    private final Map<String, byte[]> files;

    SiteFiles(Map<String, byte[]> files) {
        this.files = Map.copyOf(files);
    }

    /** The site in this jar. */
    public static SiteFiles bundled() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (String name : new String(resource("files.txt"), UTF_8).lines().toList()) {
            files.put(name, resource(name));
        }
        return new SiteFiles(files);
    }

    /**
     * Writes the site into a folder. The files of an earlier export stay, since pages that are open still need them.
     *
     * @throws FileAlreadyExistsException if the folder holds someone else's home page
     */
    public void export(Path folder) throws IOException {
        Path index = folder.resolve(INDEX);
        if (Files.exists(index)
                && !ONLINE.matcher(new String(Files.readAllBytes(index), UTF_8)).find()) {
            throw new FileAlreadyExistsException(index.toString(), null, "belongs to another site");
        }
        Files.createDirectories(folder);
        // Hashed files go first, so that a live site never names a file that is not there yet.
        List<String> names = files.keySet().stream()
                .sorted(Comparator.comparing(name -> !isHashed(name)))
                .toList();
        for (String name : names) {
            Files.write(folder.resolve(name), files.get(name));
        }
    }

    /** The same site with Online on offer at a relative address, and its link preview's picture at a whole one. */
    SiteFiles served(String socketPath, Optional<URI> publicUrl) {
        String index = fill(
                fill(index(), ONLINE, socketPath),
                PREVIEW,
                publicUrl.map(URI::toASCIIString).orElse(""));
        Map<String, byte[]> changed = new HashMap<>(files);
        changed.put(INDEX, index.getBytes(UTF_8));
        // The page differs from the exported one, so it is another build: whoever has that one stored is offered this.
        BUILD.matcher(index).results().map(found -> found.group(1)).forEach(exported -> {
            String served = HexFormat.of().toHexDigits(index.hashCode());
            for (String name : List.of(INDEX, SERVICE_WORKER)) {
                changed.computeIfPresent(
                        name,
                        (same, file) -> new String(file, UTF_8)
                                .replace(exported, served)
                                .getBytes(UTF_8));
            }
        });
        return new SiteFiles(changed);
    }

    /** The Content-Security-Policy that the page declares for itself. */
    String pagePolicy() {
        Matcher policy = POLICY.matcher(index());
        if (!policy.find()) {
            throw new IllegalStateException(INDEX + " declares no Content-Security-Policy");
        }
        return policy.group(1).strip().replaceAll("\\s+", " ").replaceFirst(";$", "");
    }

    Map<String, byte[]> files() {
        return files;
    }

    /** Whether a name changes whenever its content does. */
    static boolean isHashed(String name) {
        return HASHED.matcher(name).matches();
    }

    private static String fill(String page, Pattern gap, String text) {
        return gap.matcher(page).replaceFirst("$1" + Matcher.quoteReplacement(text));
    }

    private String index() {
        return new String(Objects.requireNonNull(files.get(INDEX)), UTF_8);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = SiteFiles.class.getResourceAsStream("/site/" + name)) {
            if (in == null) {
                throw new FileNotFoundException("this jar was built without site/" + name);
            }
            return in.readAllBytes();
        }
    }
}
