package fourinarow.app.cli;

import fourinarow.app.http.Addresses;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.util.InetAddressPattern;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Where the server listens, and what stands in front of it. */
final class AddressOptions {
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
            names = "--trusted-proxy",
            paramLabel = "CIDR",
            split = ",",
            description = "The addresses or ranges of all proxies in front, whose X-Forwarded-For is believed.")
    private List<String> proxies = new ArrayList<>();

    Addresses addresses(CommandLine command) {
        checkPort(command, "--port", port);
        try {
            return new Addresses(
                    InetAddress.getByName(host),
                    port,
                    publicUrl.map(url -> asFolder(command, url)),
                    proxies.stream().map(proxy -> asRange(command, proxy)).toList());
        } catch (UnknownHostException e) {
            throw new ParameterException(command, "--host is not an address or a known name: " + host, e);
        }
    }

    static void checkPort(CommandLine command, String option, int port) {
        if (port < 0 || port > 65_535) {
            throw new ParameterException(command, option + " must be 0 to 65535, not " + port);
        }
    }

    @Override
    public String toString() {
        return host + " port " + port;
    }

    private static InetAddressPattern asRange(CommandLine command, String proxy) {
        if (proxy.endsWith("/0")) {
            throw new ParameterException(
                    command,
                    "--trusted-proxy " + proxy + " would let every player claim any address. Name only the proxies");
        }
        try {
            return InetAddressPattern.from(proxy);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(
                    command, "--trusted-proxy must look like 10.0.0.5 or 10.0.0.0/24, not " + proxy, e);
        }
    }

    private static URI asFolder(CommandLine command, URI url) {
        if (url.getHost() == null || !url.toString().matches("https?://[^?#@]+")) {
            throw new ParameterException(command, "--public-url must look like https://example.org/four/");
        }
        return url.getPath().endsWith("/") ? url : URI.create(url + "/");
    }
}
