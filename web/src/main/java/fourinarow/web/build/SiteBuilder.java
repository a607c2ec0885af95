package fourinarow.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.play.course.Course;
import fourinarow.play.course.Repertoire;
import fourinarow.play.puzzle.Catalogue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Joins the hand-written files and TeaVM's output into the site, and holds the first visit to its size limit. */
public final class SiteBuilder {
    /** A slow phone takes about 2.5 s over this much: see docs/performance.md. */
    private static final int FIRST_VISIT_BYTES = 230_000;

    private static final List<String> FIRST_VISIT =
            List.of("index.html", "theme.js", "style.css", "page.js", "en.json");
    /** Later styles build on earlier ones. */
    private static final List<String> FOLDERS = List.of("base", "widgets", "screens");

    // Chromium then compiles on another thread as the script arrives, and not on the main one at each first call.
    private static final String COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n";

    private final PublishedFiles site = new PublishedFiles();
    private final Language english = new Language("en");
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
        builder.addLanguage();
        builder.addScripts();
        builder.addStyles();
        builder.addIcons();
        builder.addPage();
        builder.checkSize();
        builder.site.write(module.resolve("target/classes/site"));
    }

    private void addEngine() throws IOException {
        site.addHashed("book.bin", resource("/fourinarow/engine/solver/book.bin"));
        for (String name : List.of("engine.wasm", "wasm-loader.js", "engine.js")) {
            site.addHashed(name, Files.readAllBytes(compiled.resolve(name)));
        }
        site.addHashed("worker.js", site.link(source("worker.js")));
    }

    /** The data travels with the templates, so that no screen has anything more to wait for. */
    private void addLanguage() throws IOException {
        String templates = joined(".html");
        for (String data : List.of(Catalogue.RESOURCE, Course.RESOURCE, Repertoire.RESOURCE)) {
            templates = templates.replace(
                    "<!-- " + Path.of(data).getFileName() + " -->", new String(resource(data), UTF_8));
        }
        String script = Files.readString(compiled.resolve("page.js"));
        site.addHashed(
                "en.json",
                english.bundle(withoutAll("<!--.*?-->", templates), script).getBytes(UTF_8));
    }

    private void addScripts() throws IOException {
        // TeaVM's script defines main but does not call it.
        site.addHashed(
                "page.js", site.link(COMPILE_AHEAD + Files.readString(compiled.resolve("page.js")) + "\nmain();\n"));
        site.addHashed("theme.js", site.link(source("theme.js")));
    }

    private void addStyles() throws IOException {
        site.addHashed("style.css", site.link(withoutAll("/\\*.*?\\*/", joined(".css"))));
    }

    private void addIcons() throws IOException {
        for (Path icon : files("icons", "")) {
            site.addHashed(icon.getFileName().toString(), Files.readAllBytes(icon));
        }
        site.addFixed("manifest.json", site.link(english.fill(source("manifest.json"))));
    }

    /** The page and its service worker carry the build's name, so that the one can tell the other from a stale copy. */
    private void addPage() throws IOException {
        String page = english.fill(source("index.html"))
                .replace("<!-- art -->", source("art.html"))
                .replace("<!-- board -->", source("board.html"));
        String serviceWorker = source("service-worker.js").replace("%FILES%", site.digests());
        String build = PublishedFiles.hash((page + serviceWorker).getBytes(UTF_8));
        site.addFixed("index.html", site.link(page.replace("%BUILD%", build)));
        site.addFixed(
                "service-worker.js", serviceWorker.replace("%BUILD%", build).getBytes(UTF_8));
        // Only other sites show this, so it is added after the list of files to keep offline.
        site.addFixed("preview.png", Files.readAllBytes(sources.resolve("preview.png")));
    }

    private void checkSize() throws IOException {
        int size = 0;
        for (String name : FIRST_VISIT) {
            size += site.gzippedSize(name);
        }
        String report = "A first visit loads " + size + " bytes gzipped, of " + FIRST_VISIT_BYTES + " allowed";
        if (size > FIRST_VISIT_BYTES) {
            throw new IllegalStateException(report);
        }
        System.err.println(report);
    }

    /** The files of one type, without their indentation. */
    private String joined(String extension) throws IOException {
        StringBuilder all = new StringBuilder();
        for (String folder : FOLDERS) {
            for (Path file : files(folder, extension)) {
                Files.readAllLines(file)
                        .forEach(line -> all.append(line.strip()).append('\n'));
            }
        }
        return all.toString();
    }

    private static String withoutAll(String comments, String text) {
        return Pattern.compile(comments, Pattern.DOTALL).matcher(text).replaceAll("");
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

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(SiteBuilder.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }
}
