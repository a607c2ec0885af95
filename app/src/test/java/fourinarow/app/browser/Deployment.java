package fourinarow.app.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import fourinarow.web.build.SiteBuilder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A static host on which one real build of the site replaces another, as when a new version is published. */
final class Deployment implements AutoCloseable {
    private static final Path WEB = Path.of("..", "web");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private final HttpServer server;
    private final Path folder;
    private volatile Function<String, Path> files;

    Deployment(Path folder) throws IOException {
        this.folder = folder;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Builds the site with the edition's name in its styles and in the help's heading. */
    Path build(String edition) throws IOException {
        Path module = folder.resolve(edition).resolve("web");
        copy("src/main/java", module);
        copy("../play/src/main/java", module);
        copy("src/main/site", module);
        copy("target/teavm", module);
        Files.writeString(
                module.resolve("src/main/site/first/base/edition.css"), "body { --edition: " + edition + "; }");
        Path help = module.resolve("src/main/site/later/screens/help.html");
        Files.writeString(help, Files.readString(help).replace("{{help.how-to-play}}", "Edition " + edition));
        SiteBuilder.main(new String[] {module.toString(), "none"});
        return module.resolve("target/classes/site");
    }

    /** Says which file, if any, answers to each name from now on. */
    void publish(Function<String, Path> filesByName) {
        files = filesByName;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String name = path.equals("/") ? "index.html" : path.substring(1);
        Path file = files.apply(name);
        try (exchange) {
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            if (!Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            String extension = name.substring(name.lastIndexOf('.') + 1);
            exchange.getResponseHeaders()
                    .set("Content-Type", TYPES.getOrDefault(extension, "application/octet-stream"));
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }

    private static void copy(String part, Path module) throws IOException {
        Files.createDirectories(module.resolve(part).getParent());
        try (Stream<Path> tree = Files.walk(WEB.resolve(part))) {
            for (Path file : tree.toList()) {
                Files.copy(file, module.resolve(part).resolve(WEB.resolve(part).relativize(file)));
            }
        }
    }
}
