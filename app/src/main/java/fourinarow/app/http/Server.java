package fourinarow.app.http;

import fourinarow.app.online.batch.Rooms;
import fourinarow.app.online.lookup.HealthRoute;
import fourinarow.app.online.lookup.LookupRoutes;
import fourinarow.app.online.origin.Origins;
import fourinarow.app.online.origin.Senders;
import fourinarow.app.online.qr.QrPicture;
import fourinarow.app.online.quota.Allowance;
import fourinarow.app.online.socket.SocketRoutes;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.BindException;
import java.time.Duration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running web server: the site's files, and the door to the rooms. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    /** After a restart every player comes back at once, and the default of 50 would make most of them wait. */
    private static final int WAITING_CONNECTIONS = 4096;

    private final Javalin javalin;
    private final Rooms rooms;
    private final Addresses wanted;
    private final Allowance proxyAdvice = new Allowance(1, Duration.ofHours(1));

    /**
     * Starts to listen. The rooms are now the server's to close.
     *
     * @throws BindException if the address cannot be had
     */
    public Server(SiteFiles site, Rooms rooms, Addresses wanted) throws IOException {
        this.rooms = rooms;
        this.wanted = wanted;
        SiteHandler files = new SiteHandler(site.served(SocketRoutes.PATH, wanted.publicUrl()));
        Origins origins = new Origins(
                wanted.publicUrl(), () -> addresses().onNetwork(), new Senders(wanted.proxies(), this::adviseOnProxy));
        javalin = Javalin.create(config -> {
            config.startup.startupWatcherEnabled = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.jetty.addConnector((jetty, http) -> {
                ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
                connector.setHost(wanted.host().getHostAddress());
                connector.setPort(wanted.port());
                connector.setAcceptQueueSize(WAITING_CONNECTIONS);
                return connector;
            });
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.routes.exception(Exception.class, (bug, context) -> {
                LOG.error("unexpected failure", bug);
                context.status(HttpStatus.INTERNAL_SERVER_ERROR);
            });
            config.jetty.modifyServer(jetty -> jetty.setHandler(files));
            new SocketRoutes(rooms, origins).install(config);
            new LookupRoutes(rooms.server, origins.senders()).install(config, "/" + SocketRoutes.PATH);
            config.routes.get("/" + SocketRoutes.PATH + "/qr", new QrPicture(origins));
            config.routes.get("/health", new HealthRoute(rooms)).head("/health", new HealthRoute(rooms));
        });
        listen();
        rooms.open();
    }

    public Addresses addresses() {
        return wanted.withPort(javalin.port());
    }

    public void awaitClose() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    @Override
    public void close() {
        javalin.stop();
        rooms.close();
    }

    private synchronized void adviseOnProxy() {
        if (proxyAdvice.take()) {
            LOG.warn("did not believe a peer's X-Forwarded-For, so its clients share the limits of one address."
                    + " If it is your proxy, name it with --trusted-proxy");
        }
    }

    private void listen() throws BindException {
        try {
            javalin.start();
        } catch (JavalinException e) {
            rooms.close();
            // Javalin calls every failure to bind "port in use"; the system's own reason is at the bottom.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof BindException refusal) {
                    throw refusal;
                }
            }
            throw e;
        }
    }
}
