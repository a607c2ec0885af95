package fourinarow.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import fourinarow.play.course.Course;
import fourinarow.play.course.Purposes;
import fourinarow.play.course.Repertoire;
import fourinarow.play.course.YellowStudy;
import fourinarow.play.messages.MessageFile;
import fourinarow.play.puzzle.Catalogue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Joins the hand-written files and TeaVM's output into the site. */
public final class SiteBuilder {

    /** All that the set-up panel and a game on this device need. Each folder's styles build on those before it. */
    private static final List<String> FIRST = List.of("first/base", "first/widgets", "first/screens");

    /** What is fetched after the first screen. */
    private static final List<String> LATER = List.of("later/widgets", "later/screens");

    // Chromium then compiles on another thread as the script arrives, and not on the main one at each first call.
    private static final String COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n";

    private final PublishedFiles site = new PublishedFiles();
    private final List<Language> languages;
    private final Path module;
    private final Path sources;
    private final Path compiled;

    private SiteBuilder(Path module) throws IOException {
        languages = MessageFile.languages().stream().map(Language::new).toList();
        this.module = module;
        sources = module.resolve("src/main/site");
        compiled = module.resolve("target/teavm");
    }

    /** Takes the folder of the {@code web} module, and then {@code none} to leave the scripts as they are. */
    public static void main(String[] args) throws IOException {
        Path module = Path.of(args[0]);
        SiteBuilder builder = new SiteBuilder(module);
        builder.addEngine();
        builder.addData();
        builder.addIcons();
        builder.addLanguages();
        builder.addStyles("style.css", FIRST);
        builder.addStyles("later.css", LATER);
        builder.addScripts(args[1].equals("none") ? UnaryOperator.identity() : Minifier::minified);
        builder.addPage();

        builder.site.write(module.resolve("target/classes/site"));
    }

    private void addEngine() throws IOException {
        site.addHashed("book.bin", resource("/fourinarow/engine/solver/book.bin"));
        for (String name : List.of("engine.wasm", "wasm-loader.js", "engine.js")) {
            site.addHashed(name, Files.readAllBytes(compiled.resolve(name)));
        }
        site.addHashed("worker.js", site.link(source("worker.js")));
    }

    private void addData() throws IOException {
        JsonObject files = new JsonObject();
        for (String name : List.of(
                Catalogue.RESOURCE, Course.RESOURCE, Repertoire.RESOURCE, Purposes.RESOURCE, YellowStudy.RESOURCE)) {
            files.add(name, new String(resource(name), UTF_8));
        }
        site.addHashed("data.json", files.toString().getBytes(UTF_8));
    }

    private void addLanguages() throws IOException {
        String first = withoutAll("<!--.*?-->", joined(FIRST, ".html"));
        String later = withoutAll("<!--.*?-->", joined(LATER, ".html"));
        String templates = first + later;
        String script = Files.readString(compiled.resolve("page.js"));
        Predicate<String> isFirst = FirstWords.keys(MessageCheck.javaSources(module))::contains;
        // A text that only the templates have needs no pattern.
        Predicate<String> isSaid = key -> !templates.contains("{{" + key + "}}") || script.contains('"' + key + '"');
        for (Language language : languages) {
            site.addHashed(language.wordsFile(), language.bundle(first, isFirst).getBytes(UTF_8));
            site.addHashed(
                    language.laterFile(),
                    language.bundle(later, isSaid.and(isFirst.negate())).getBytes(UTF_8));
            site.addFixed(language.manifestFile(), site.link(language.fillJson(source("manifest.json"))));
        }
    }

    private void addScripts(UnaryOperator<String> minify) throws IOException {
        // TeaVM's script defines main but does not call it.
        String page = Files.readString(compiled.resolve("page.js")) + "\nmain();\n";
        site.addHashed("page.js", site.link(COMPILE_AHEAD + minify.apply(page)));
        site.addHashed("first.js", site.link(minify.apply(withLanguages("first.js"))));
    }

    private String withLanguages(String script) throws IOException {
        JsonArray all = new JsonArray();
        languages.forEach(language -> all.add(language.summary(site)));
        return withJson(source("languages.js"), "%LANGUAGES%", all.toString()) + source(script);
    }

    /** Fills in the text that a script parses. */
    private static String withJson(String script, String gap, String json) {
        return script.replace('"' + gap + '"', Json.value(json).toString());
    }

    private void addStyles(String name, List<String> folders) throws IOException {
        String styles = withoutAll("/\\*.*?\\*/", joined(folders, ".css"));
        // Older browsers need the space that is the whole value of an empty custom property.
        site.addHashed(name, site.link(withoutAll("(?<=[{};:,])\\s+(?!;)|\\s+(?=\\{)", styles)));
    }

    private void addIcons() throws IOException {
        for (Path icon : files("icons", "")) {
            site.addHashed(icon.getFileName().toString(), Files.readAllBytes(icon));
        }
    }

    /** The page and its service worker carry the build's name, so that the one can tell the other from a stale copy. */
    private void addPage() throws IOException {
        String noScript = source("noscript.html");
        String page = languages
                .get(0)
                .fillHtml(source("index.html"))
                .replace(
                        "<!-- noscript -->",
                        languages.stream().map(each -> each.fillHtml(noScript)).collect(joining()))
                .replace("<!-- art -->", source("art.html"))
                .replace("<!-- board -->", source("board.html"));
        String serviceWorker = withJson(withLanguages("service-worker.js"), "%FILES%", site.digests());
        String build = PublishedFiles.hash((page + serviceWorker).getBytes(UTF_8));
        site.addFixed("index.html", site.link(page.replace("%BUILD%", build)));
        site.addFixed(
                "service-worker.js", serviceWorker.replace("%BUILD%", build).getBytes(UTF_8));
        // Only other sites show this, so it is added after the list of files to keep offline.
        site.addFixed("preview.png", Files.readAllBytes(sources.resolve("preview.png")));
    }

    /** The files of one type, without their indentation. */
    private String joined(List<String> folders, String extension) throws IOException {
        StringBuilder all = new StringBuilder();
        for (String folder : folders) {
            for (Path file : files(folder, extension)) {
                Files.readAllLines(file)
                        .forEach(line -> all.append(line.strip()).append('\n'));
            }
        }
        return all.toString();
    }

    private static String withoutAll(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.DOTALL).matcher(text).replaceAll("");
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
