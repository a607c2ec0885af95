package fourinarow.app.http;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.util.InetAddressPattern;

/**
 * Where a server listens, and where people find it.
 *
 * @param port 0 for any free one
 * @param publicUrl the address in front of a proxy, ending in a slash
 * @param proxies those that are believed about a client's address; none for the default
 */
public record Addresses(InetAddress host, int port, Optional<URI> publicUrl, List<InetAddressPattern> proxies) {
    public Addresses(InetAddress host, int port, Optional<URI> publicUrl) {
        this(host, port, publicUrl, List.of());
    }

    /** The URL for a browser on this machine. */
    public String local() {
        return url(host.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : host);
    }

    /** The URLs for other devices, the likeliest first; none for a server on loopback. */
    public List<String> onNetwork() {
        List<InetAddress> all = host.isAnyLocalAddress() ? ofThisMachine() : List.of(host);
        return all.stream()
                .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                // Home routers hand out 192.168.x.x; containers and VPNs mostly take the other private ranges.
                .sorted(Comparator.comparing(
                        address -> !address.getHostAddress().startsWith("192.168.")))
                .map(this::url)
                .toList();
    }

    Addresses withPort(int bound) {
        return new Addresses(host, bound, publicUrl, proxies);
    }

    private String url(InetAddress address) {
        String name = address.getHostAddress();
        return "http://" + (address instanceof Inet6Address ? "[" + name + "]" : name) + ":" + port + "/";
    }

    private static List<InetAddress> ofThisMachine() {
        List<InetAddress> addresses = new ArrayList<>();
        try {
            for (NetworkInterface network : NetworkInterface.networkInterfaces().toList()) {
                if (network.isUp()) {
                    network.inetAddresses()
                            .filter(Inet4Address.class::isInstance)
                            .forEach(addresses::add);
                }
            }
            return addresses;
        } catch (SocketException noNetwork) {
            return List.of();
        }
    }
}
