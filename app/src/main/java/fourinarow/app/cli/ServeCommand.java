package fourinarow.app.cli;

import fourinarow.app.http.Addresses;
import fourinarow.app.http.Server;
import fourinarow.app.http.SiteFiles;
import fourinarow.app.online.batch.Rooms;
import fourinarow.app.online.monitor.Metrics;
import fourinarow.app.online.qr.QrText;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.store.Database;
import fourinarow.app.online.store.Postgres;
import fourinarow.app.online.store.PostgresUrl;
import fourinarow.app.online.store.Sqlite;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.net.InetAddress;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Serves the game, and prints its URL when it is ready.", sortOptions = false)
final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private final AddressOptions listening = new AddressOptions();

    @Mixin
    private final DatabaseOption place = new DatabaseOption();

    @Mixin
    private final LimitOption limits = new LimitOption();

    @Option(names = "--metrics-port", paramLabel = "P", description = "Serves Prometheus metrics on this port.")
    private Optional<Integer> metricsPort = Optional.empty();

    @Option(
            names = "--metrics-host",
            paramLabel = "H",
            description = "The address for the metrics (default: ${DEFAULT-VALUE}).")
    private InetAddress metricsHost = InetAddress.getLoopbackAddress();

    @Option(names = "--no-open", description = "Do not open the browser.")
    private boolean noOpen;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Addresses wanted = listening.addresses(spec.commandLine());
        metricsPort.ifPresent(port -> AddressOptions.checkPort(spec.commandLine(), "--metrics-port", port));
        Limits chosen = limits.limits(spec.commandLine());
        Database database = open();
        Rooms rooms = new Rooms(database, chosen);
        Server server = start(rooms, wanted);
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        Addresses addresses = server.addresses();
        database.servedAt(addresses.local());
        serveMetrics(rooms.metrics);
        PrintWriter out = spec.commandLine().getOut();
        out.println(addresses.local());
        addresses.onNetwork().forEach(url -> out.println("On the local network: " + url));
        addresses.publicUrl().ifPresent(url -> out.println("In public: " + url));
        spec.commandLine().getErr().println("Online games are kept in " + database);
        showQrCode(addresses);
        boolean opened = !noOpen && Desktop.browse(addresses.local());
        spec.commandLine()
                .getErr()
                .println((opened ? "Opening the game in your browser." : "Open that address to play.")
                        + " Ctrl+C stops the server.");
        server.awaitClose();
        return ExitCode.OK;
    }

    /** Only on a terminal, and only of an address that another device can open. */
    @SuppressWarnings("SystemConsoleNull") // Where Java has a console for a pipe too, picocli can tell.
    private void showQrCode(Addresses addresses) {
        Console terminal = System.console();
        if (terminal != null && Ansi.AUTO.enabled() && !addresses.onNetwork().isEmpty()) {
            String url = addresses
                    .publicUrl()
                    .map(URI::toString)
                    .orElse(addresses.onNetwork().get(0));
            QrText.lines(url, terminal.charset()).forEach(terminal.writer()::println);
            terminal.writer().println("Scan this to open " + url + " on a phone.");
        }
    }

    private Database open() throws IOException {
        Optional<PostgresUrl> postgres = place.postgres(spec);
        return postgres.isPresent() ? new Postgres(postgres.get()) : new Sqlite(place.folder());
    }

    private void serveMetrics(Metrics metrics) throws IOException {
        if (metricsPort.isPresent()) {
            try {
                int bound = metrics.serve(metricsHost, metricsPort.get()).getPort();
                spec.commandLine().getErr().println("Metrics are at /metrics on port " + bound);
            } catch (BindException e) {
                throw new IOException("cannot serve metrics on port " + metricsPort.get() + ": " + e.getMessage(), e);
            }
        }
    }

    private Server start(Rooms rooms, Addresses addresses) throws IOException {
        try {
            return new Server(SiteFiles.bundled(), rooms, addresses);
        } catch (BindException e) {
            String advice = String.valueOf(e.getMessage()).contains("in use")
                    ? "Another program has it. Stop that, or pick another port: four serve --port 0"
                    : "Check --host and --port.";
            throw new IOException("cannot listen on " + listening + ": " + e.getMessage() + ". " + advice, e);
        }
    }
}
