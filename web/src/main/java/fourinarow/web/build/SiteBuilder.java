package fourinarow.web.build;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Joins the hand-written files and TeaVM's output into the site, and holds the first screen to its size budget. */
public final class SiteBuilder {
    private static final int FIRST_SCREEN_BYTES = 75_000;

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
        builder.addScreens("later");
        builder.site.addHashed("later.html", builder.site.link(builder.joined("later", ".html")));
        builder.addScreens("first");
        builder.addPage();
        builder.checkBudget();
        builder.site.write(module.resolve("target/classes/site"));
    }

    private void addEngine() throws IOException {
        site.addHashed("book.bin", resource("/fourinarow/engine/solver/book.bin"));
        for (String name : new String[] {"engine.wasm", "wasm-loader.js", "engine.js"}) {
            site.addHashed(name, Files.readAllBytes(compiled.resolve(name)));
        }
        site.addHashed("worker.js", site.link(Files.readString(sources.resolve("worker.js"))));
    }

    private void addScreens(String group) throws IOException {
        // TeaVM's script defines main but does not call it.
        site.addHashed(group + ".js", site.link(Files.readString(compiled.resolve(group + ".js")) + "\nmain();\n"));
        site.addHashed(group + ".css", site.link(joined(group, ".css")));
    }

    private void addPage() throws IOException {
        site.addHashed("icon.svg", Files.readAllBytes(sources.resolve("icon.svg")));
        String page = Files.readString(sources.resolve("index.html"));
        site.addFixed("index.html", site.link(page.replace("<!-- templates -->", joined("first", ".html"))));
    }

    private void checkBudget() throws IOException {
        int size = site.gzippedSize("index.html") + site.gzippedSize("first.css") + site.gzippedSize("first.js");
        String report = "The first screen is " + size + " bytes gzipped, of " + FIRST_SCREEN_BYTES + " allowed";
        if (size > FIRST_SCREEN_BYTES) {
            throw new IllegalStateException(report);
        }
        System.err.println(report);
    }

    /** A folder's files of one type, in the order of their names, without their indentation. */
    private String joined(String folder, String extension) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.list(sources.resolve(folder))) {
            for (Path file :
                    files.filter(f -> f.toString().endsWith(extension)).sorted().toList()) {
                Files.readAllLines(file)
                        .forEach(line -> all.append(line.strip()).append('\n'));
            }
        }
        return all.toString();
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(SiteBuilder.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }
}
