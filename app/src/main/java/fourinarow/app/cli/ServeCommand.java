package fourinarow.app.cli;

import fourinarow.app.http.Addresses;
import fourinarow.app.http.Server;
import fourinarow.app.http.SiteFiles;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.socket.Rooms;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Serves the game, and prints its URL when it is ready.", sortOptions = false)
final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on (default: ${DEFAULT-VALUE}). 0.0.0.0 lets other devices in.")
    private String host = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "P",
            description = "The port (default: ${DEFAULT-VALUE}). 0 picks a free one.")
    private int port = 4242;

    @Option(names = "--public-url", paramLabel = "URL", description = "The address that players use, behind a proxy.")
    private Optional<URI> publicUrl = Optional.empty();

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where online games are kept (default: ${DEFAULT-VALUE}).")
    private Path data = Desktop.dataFolder();

    @Option(names = "--no-open", description = "Do not open the browser.")
    private boolean noOpen;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Server server = start(addresses());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        Addresses addresses = server.addresses();
        PrintWriter out = spec.commandLine().getOut();
        out.println(addresses.local());
        addresses.onNetwork().forEach(url -> out.println("On the local network: " + url));
        addresses.publicUrl().ifPresent(url -> out.println("In public: " + url));
        spec.commandLine().getErr().println("Online games are kept in " + data.toAbsolutePath());
        boolean opened = !noOpen && Desktop.browse(addresses.local());
        spec.commandLine()
                .getErr()
                .println((opened ? "Opening the game in your browser." : "Open that address to play.")
                        + " Ctrl+C stops the server.");
        server.awaitClose();
        return ExitCode.OK;
    }

    private Server start(Addresses addresses) throws IOException {
        try {
            return new Server(SiteFiles.bundled(), new Rooms(data, Limits.STANDARD, Clock.systemUTC()), addresses);
        } catch (BindException e) {
            String advice = String.valueOf(e.getMessage()).contains("in use")
                    ? "Is the game running there already? If not, pick another port: four serve --port 0"
                    : "Check --host and --port.";
            throw new IOException(
                    "cannot listen on " + host + " port " + port + ": " + e.getMessage() + ". " + advice, e);
        }
    }

    private Addresses addresses() {
        if (port < 0 || port > 65_535) {
            throw new ParameterException(spec.commandLine(), "--port must be 0 to 65535, not " + port);
        }
        try {
            return new Addresses(InetAddress.getByName(host), port, publicUrl.map(this::asFolder));
        } catch (UnknownHostException e) {
            throw new ParameterException(spec.commandLine(), "--host is not an address or a known name: " + host, e);
        }
    }

    private URI asFolder(URI url) {
        if (url.getHost() == null || !url.toString().matches("https?://[^?#@]+")) {
            throw new ParameterException(spec.commandLine(), "--public-url must look like https://example.org/four/");
        }
        return url.getPath().endsWith("/") ? url : URI.create(url + "/");
    }
}
