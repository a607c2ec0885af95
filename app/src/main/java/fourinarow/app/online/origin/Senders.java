package fourinarow.app.online.origin;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.InetAddressPattern;
import org.eclipse.jetty.websocket.api.Session;

/**
 * Tells whose limits a request counts against: the client's address, or nobody's for a client on this machine. Only our
 * own proxies are believed about an address.
 *
 * @param proxies all of them, besides loopback. With none named there is taken to be one, on loopback
 * @param unnamedProxy is run when some other peer speaks for a client
 */
public record Senders(List<InetAddressPattern> proxies, Runnable unnamedProxy) {
    private static final Pattern WITH_PORT = Pattern.compile("^(?:\\[(.*)]|([^:]*))(?::\\d+)?$");

    public Optional<String> of(Session socket) {
        return of(
                ((InetSocketAddress) socket.getRemoteSocketAddress()).getAddress(),
                Objects.requireNonNullElse(socket.getUpgradeRequest().getHeaders(Header.X_FORWARDED_FOR), List.of()));
    }

    public Optional<String> of(Context request) {
        return of(
                literal(withoutPort(request.req().getRemoteAddr())).orElseThrow(),
                Collections.list(request.req().getHeaders(Header.X_FORWARDED_FOR)));
    }

    Optional<String> of(InetAddress peer, List<String> forwardedFor) {
        List<String> hops = forwardedFor.stream()
                .flatMap(line -> Arrays.stream(line.split(",")))
                .map(hop -> withoutPort(hop.strip()))
                .toList();
        if (hops.isEmpty()) {
            return peer.isLoopbackAddress() ? Optional.empty() : Optional.of(household(peer));
        }
        if (!isProxy(peer)) {
            unnamedProxy.run();
            return Optional.of(household(peer));
        }
        // Each proxy adds the address that it saw to whatever the client claimed.
        int client = hops.size() - 1;
        while (client > 0
                && !proxies.isEmpty()
                && literal(hops.get(client)).filter(this::isProxy).isPresent()) {
            client--;
        }
        return Optional.of(literal(hops.get(client)).map(Senders::household).orElse(hops.get(client)));
    }

    private boolean isProxy(InetAddress address) {
        return address.isLoopbackAddress() || proxies.stream().anyMatch(proxy -> proxy.test(address));
    }

    private static String withoutPort(String address) {
        return WITH_PORT.matcher(address).replaceFirst("$1$2");
    }

    private static Optional<InetAddress> literal(String address) {
        try {
            // In brackets it can only be a literal, so nothing is looked up.
            return Optional.of(InetAddress.getByName((address.contains(":") ? "[" : "[::ffff:") + address + "]"));
        } catch (UnknownHostException notAnAddress) {
            return Optional.empty();
        }
    }

    /** One IPv6 customer has a whole /64 to choose addresses from, so that counts as one sender. */
    private static String household(InetAddress address) {
        String text = address.getHostAddress();
        return text.contains(":") ? String.join(":", Arrays.copyOf(text.split(":", -1), 4)) + "::/64" : text;
    }
}
