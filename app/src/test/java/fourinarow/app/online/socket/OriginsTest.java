package fourinarow.app.online.socket;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OriginsTest {
    private final Origins atHome = new Origins(Optional.empty(), () -> List.of("http://192.168.1.5:4242/"));
    private final Origins proxied = new Origins(Optional.of(URI.create("https://games.test/")), List::of);

    @Test
    void aHostOnLoopbackInvitesToTheAddressOnTheNetwork() {
        assertThat(atHome.invitationAddress("http://localhost:4242")).contains("http://192.168.1.5:4242/");
        assertThat(atHome.invitationAddress("http://games.test")).isEmpty();
    }

    @Test
    void onlyAProxyOfOurOwnIsBelievedAboutAnAddress() {
        InetSocketAddress neighbour = new InetSocketAddress("10.0.0.2", 1);

        assertThat(proxied.sender(neighbour, "192.0.2.1")).contains("192.0.2.1");
        assertThat(atHome.sender(neighbour, "192.0.2.1")).contains("10.0.0.2");
        assertThat(proxied.sender(new InetSocketAddress("192.0.2.9", 1), "192.0.2.1"))
                .contains("192.0.2.9");
    }

    @Test
    void anIpv6NetworkIsOneSender() {
        InetSocketAddress proxy = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
        assertThat(proxied.sender(proxy, "2001:db8::1"))
                .isEqualTo(proxied.sender(proxy, "2001:db8::ffff:2"))
                .isNotEqualTo(proxied.sender(proxy, "2001:db8:0:1::1"));
        assertThat(proxied.sender(proxy, "::ffff:192.0.2.1")).contains("192.0.2.1");
        assertThat(proxied.sender(proxy, "no:address")).contains("no:address");
    }
}
