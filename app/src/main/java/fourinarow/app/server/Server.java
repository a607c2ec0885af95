package fourinarow.app.server;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.BindException;
import java.util.HashMap;
import java.util.Map;

/** A running web server. */
public final class Server implements AutoCloseable {
    private final Javalin javalin;
    private final Addresses addresses;

    private Server(Javalin javalin, Addresses wanted) {
        this.javalin = javalin;
        this.addresses = wanted.withPort(javalin.port());
    }

    /**
     * Starts to listen.
     *
     * @throws BindException if the address cannot be had
     */
    public static Server start(Site site, Addresses wanted) throws IOException {
        Map<String, StaticFile> files = new HashMap<>();
        for (Map.Entry<String, byte[]> file : site.files().entrySet()) {
            files.put(file.getKey(), new StaticFile(file.getKey(), file.getValue(), site.pagePolicy()));
        }
        Javalin javalin = Javalin.create(config -> {
            config.startup.startupWatcherEnabled = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            files.forEach((name, file) -> route(config, name, file));
        });
        try {
            return new Server(javalin.start(wanted.host().getHostAddress(), wanted.port()), wanted);
        } catch (JavalinException e) {
            // Javalin calls every failure to bind "port in use"; the system's own reason is at the bottom.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof BindException refusal) {
                    throw refusal;
                }
            }
            throw e;
        }
    }

    public Addresses addresses() {
        return addresses;
    }

    public void awaitClose() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private static void route(JavalinConfig config, String name, StaticFile file) {
        config.routes.get("/" + name, file).head("/" + name, file);
        if (name.equals(Site.INDEX)) {
            config.routes.get("/", file).head("/", file);
        }
    }
}
