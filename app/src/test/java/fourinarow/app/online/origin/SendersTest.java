package fourinarow.app.online.origin;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.util.InetAddressPattern;
import org.junit.jupiter.api.Test;

class SendersTest {
    private final AtomicInteger advice = new AtomicInteger();
    private final Senders atHome = new Senders(List.of(), advice::incrementAndGet);
    private final Senders named = new Senders(
            List.of(InetAddressPattern.from("203.0.113.0/24"), InetAddressPattern.from("2001:db8:f::1")), () -> {});

    @Test
    void byDefaultOnlyAProxyOnLoopbackIsBelieved() {
        assertThat(sender(atHome, "127.0.0.1")).isEmpty();
        assertThat(sender(atHome, "127.0.0.1", "192.0.2.1")).contains("192.0.2.1");
        assertThat(sender(atHome, "10.0.0.2")).contains("10.0.0.2");
        assertThat(advice).hasValue(0);

        assertThat(sender(atHome, "10.0.0.2", "192.0.2.1")).contains("10.0.0.2");
        assertThat(advice).hasValue(1);
    }

    @Test
    void namedProxiesAreFollowedBackToTheFirstStranger() {
        assertThat(sender(named, "127.0.0.1", "198.51.100.1, 192.0.2.1, 203.0.113.5"))
                .contains("192.0.2.1");
        assertThat(sender(named, "203.0.113.6", "192.0.2.1, [2001:db8:f::1]:443"))
                .contains("192.0.2.1");
        assertThat(sender(named, "203.0.113.6", "203.0.113.7")).contains("203.0.113.7");
        assertThat(sender(named, "10.0.0.2", "192.0.2.1")).contains("10.0.0.2");
    }

    @Test
    void allLinesAreReadLessTheirPorts() {
        assertThat(sender(atHome, "127.0.0.1", "198.51.100.1", "192.0.2.1:50123"))
                .contains("192.0.2.1");
        assertThat(sender(named, "127.0.0.1", "192.0.2.1:7", "203.0.113.5:8")).contains("192.0.2.1");
    }

    @Test
    void anIpv6NetworkIsOneSender() {
        assertThat(sender(atHome, "::1", "2001:db8::1"))
                .contains("2001:db8:0:0::/64")
                .isEqualTo(sender(atHome, "::1", "[2001:db8::ffff:2]:50123"))
                .isNotEqualTo(sender(atHome, "::1", "2001:db8:0:1::1"));
        assertThat(sender(atHome, "::1", "::ffff:192.0.2.1")).contains("192.0.2.1");
    }

    @Test
    void whatIsNoAddressStillCountsAsOneSender() {
        assertThat(sender(named, "::1", "192.0.2.1, unknown")).contains("unknown");
        assertThat(sender(named, "::1", "no:address")).contains("no:address");
    }

    private static Optional<String> sender(Senders senders, String peer, String... forwardedFor) {
        return senders.of(new InetSocketAddress(peer, 1).getAddress(), List.of(forwardedFor));
    }
}
