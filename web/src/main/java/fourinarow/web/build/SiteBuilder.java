package fourinarow.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.play.puzzle.Catalogue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Joins the hand-written files and TeaVM's output into the site, and holds the first screen to its size budget. */
public final class SiteBuilder {
    private static final int FIRST_SCREEN_BYTES = 75_000;
    // Chromium then compiles on another thread as the script arrives, and not on the main one at each first call.
    private static final String COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n";

    private final Site site = new Site();
    private final Path sources;
    private final Path compiled;

    private SiteBuilder(Path module) {
        sources = module.resolve("src/main/site");
        compiled = module.resolve("target/teavm");
    }

    /** Takes the folder of the {@code web} module. */
    public static void main(String[] args) throws IOException {
        Path module = Path.of(args[0]);
        SiteBuilder builder = new SiteBuilder(module);
        builder.addEngine();
        builder.addScript("later");
        builder.site.addHashed("later.html", builder.site.link(builder.laterTemplates()));
        builder.addScript("first");
        builder.addStyles();
        builder.addIcons();
        builder.addPage();
        builder.checkBudget();
        builder.site.write(module.resolve("target/classes/site"));
    }

    private void addEngine() throws IOException {
        site.addHashed("book.bin", resource("/fourinarow/engine/solver/book.bin"));
        for (String name : new String[] {"engine.wasm", "wasm-loader.js", "engine.js"}) {
            site.addHashed(name, Files.readAllBytes(compiled.resolve(name)));
        }
        site.addHashed("worker.js", site.link(source("worker.js")));
    }

    /** The puzzles travel with their screen, so it has nothing more to wait for. */
    private String laterTemplates() throws IOException {
        return joined("later", ".html").replace("<!-- puzzles -->", new String(resource(Catalogue.RESOURCE), UTF_8));
    }

    private void addScript(String group) throws IOException {
        // TeaVM's script defines main but does not call it.
        String script = Files.readString(compiled.resolve(group + ".js")) + "\nmain();\n";
        site.addHashed(group + ".js", site.link(COMPILE_AHEAD + script));
    }

    /** One sheet for both scripts: a second would restyle the whole page when it came. */
    private void addStyles() throws IOException {
        site.addHashed("style.css", site.link(joined("first", ".css") + joined("later", ".css")));
    }

    private void addIcons() throws IOException {
        for (Path icon : files("icons", "")) {
            site.addHashed(icon.getFileName().toString(), Files.readAllBytes(icon));
        }
        site.addFixed("manifest.json", site.link(source("manifest.json")));
    }

    /** The page and its service worker carry the build's name, so that the one can tell the other from a stale copy. */
    private void addPage() throws IOException {
        String page = source("index.html").replace("<!-- templates -->", joined("first", ".html"));
        String serviceWorker = source("service-worker.js").replace("{{files}}", site.digests());
        String build = Site.hash((page + serviceWorker).getBytes(UTF_8));
        site.addFixed("index.html", site.link(page.replace("{{build}}", build)));
        site.addFixed(
                "service-worker.js", serviceWorker.replace("{{build}}", build).getBytes(UTF_8));
        // Only other sites show this, so it is added after the list of files to keep offline.
        site.addFixed("preview.png", Files.readAllBytes(sources.resolve("preview.png")));
    }

    private void checkBudget() throws IOException {
        int size = site.gzippedSize("index.html") + site.gzippedSize("style.css") + site.gzippedSize("first.js");
        String report = "The first screen is " + size + " bytes gzipped, of " + FIRST_SCREEN_BYTES + " allowed";
        if (size > FIRST_SCREEN_BYTES) {
            throw new IllegalStateException(report);
        }
        System.err.println(report);
    }

    /** A folder's files of one type, in the order of their names, without their indentation. */
    private String joined(String folder, String extension) throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path file : files(folder, extension)) {
            Files.readAllLines(file).forEach(line -> all.append(line.strip()).append('\n'));
        }
        return all.toString();
    }

    private List<Path> files(String folder, String extension) throws IOException {
        try (Stream<Path> files = Files.list(sources.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(extension))
                    .filter(file -> !file.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        }
    }

    private String source(String name) throws IOException {
        return Files.readString(sources.resolve(name));
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(SiteBuilder.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }
}
