package fourinarow.app.online.origin;

import fourinarow.play.protocol.Reach;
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
public record Origins(Optional<URI> publicUrl, Supplier<List<String>> networkUrls, Senders senders) {
    /** Browsers always name the page's origin. Other programs may leave it out, and could as well forge it. */
    public boolean isOwnPage(@Nullable String origin, @Nullable String host) {
        return origin == null || isOwn(origin, host);
    }

    /** Whether an origin is this server's, given the Host header of a request to it. */
    public boolean isOwn(String origin, @Nullable String host) {
        return origin.equalsIgnoreCase("http://" + host)
                || origin.equalsIgnoreCase("https://" + host)
                || publicUrl
                        .map(Origins::origin)
                        .filter(origin::equalsIgnoreCase)
                        .isPresent()
                || networkUrls.get().contains(origin + "/");
    }

    /** An address for invitations, where the page's own is not the one to pass on. */
    public Optional<String> invitationAddress(@Nullable String origin) {
        boolean onLoopback = origin != null && Reach.of(origin) == Reach.THIS_DEVICE;
        return publicUrl
                .map(URI::toString)
                .or(() -> onLoopback ? networkUrls.get().stream().findFirst() : Optional.empty());
    }

    private static String origin(URI url) {
        int usualPort = url.getScheme().equals("https") ? 443 : 80;
        boolean plain = url.getPort() == -1 || url.getPort() == usualPort;
        return url.getScheme() + "://" + url.getHost() + (plain ? "" : ":" + url.getPort());
    }
}
