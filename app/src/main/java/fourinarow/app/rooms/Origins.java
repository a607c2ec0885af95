package fourinarow.app.rooms;

import fourinarow.play.online.Reach;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.URI;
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
        return origin == null
                || origin.equalsIgnoreCase("http://" + host)
                || origin.equalsIgnoreCase("https://" + host)
                || publicUrl
                        .map(Origins::origin)
                        .filter(origin::equalsIgnoreCase)
                        .isPresent();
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
            return Optional.of(
                    forwardedFor.substring(forwardedFor.lastIndexOf(',') + 1).strip());
        }
        return address.isLoopbackAddress() ? Optional.empty() : Optional.of(address.getHostAddress());
    }

    private static String origin(URI url) {
        int usualPort = url.getScheme().equals("https") ? 443 : 80;
        boolean plain = url.getPort() == -1 || url.getPort() == usualPort;
        return url.getScheme() + "://" + url.getHost() + (plain ? "" : ":" + url.getPort());
    }
}
