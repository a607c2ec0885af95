package fourinarow.app.online.socket;

import fourinarow.play.protocol.Reach;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads where a socket comes from.
 *
 * @param networkUrls the server's addresses on the local network, the likeliest first
 */
public record Origins(Optional<URI> publicUrl, Supplier<List<String>> networkUrls) {
    /** Browsers always name the page's origin. Other programs may leave it out, and could as well forge it. */
    boolean isOwnPage(@Nullable String origin, @Nullable String host) {
        return origin == null || isOwn(origin, host);
    }

    /** Whether an origin is this server's, given the Host header of a request to it. */
    boolean isOwn(String origin, @Nullable String host) {
        return origin.equalsIgnoreCase("http://" + host)
                || origin.equalsIgnoreCase("https://" + host)
                || publicUrl
                        .map(Origins::origin)
                        .filter(origin::equalsIgnoreCase)
                        .isPresent()
                || networkUrls.get().contains(origin + "/");
    }

    /** An address for invitations, where the page's own is not the one to pass on. */
    Optional<String> invitationAddress(@Nullable String origin) {
        boolean onLoopback = origin != null && Reach.of(origin) == Reach.THIS_DEVICE;
        return publicUrl
                .map(URI::toString)
                .or(() -> onLoopback ? networkUrls.get().stream().findFirst() : Optional.empty());
    }

    /** The client's address; empty for a client on this machine. Only a proxy of our own is believed about it. */
    Optional<String> sender(SocketAddress peer, @Nullable String forwardedFor) {
        InetAddress address = ((InetSocketAddress) peer).getAddress();
        boolean fromProxy = address.isLoopbackAddress() || (publicUrl.isPresent() && address.isSiteLocalAddress());
        if (fromProxy && forwardedFor != null) {
            // A proxy adds the address that it saw to whatever the client claimed.
            return Optional.of(household(
                    forwardedFor.substring(forwardedFor.lastIndexOf(',') + 1).strip()));
        }
        return address.isLoopbackAddress() ? Optional.empty() : Optional.of(household(address.getHostAddress()));
    }

    /** One IPv6 customer has a whole /64 to choose addresses from, so that counts as one sender. */
    private static String household(String address) {
        if (!address.contains(":")) {
            return address;
        }
        try {
            // In brackets it can only be a literal, so nothing is looked up.
            byte[] bytes = InetAddress.getByName("[" + address + "]").getAddress();
            if (bytes.length == 16) {
                Arrays.fill(bytes, 8, 16, (byte) 0);
            }
            return InetAddress.getByAddress(bytes).getHostAddress();
        } catch (UnknownHostException notAnAddress) {
            return address;
        }
    }

    private static String origin(URI url) {
        int usualPort = url.getScheme().equals("https") ? 443 : 80;
        boolean plain = url.getPort() == -1 || url.getPort() == usualPort;
        return url.getScheme() + "://" + url.getHost() + (plain ? "" : ":" + url.getPort());
    }
}
