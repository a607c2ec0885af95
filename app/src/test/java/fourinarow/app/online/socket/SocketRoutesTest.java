package fourinarow.app.online.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.app.online.rules.Limits;
import fourinarow.play.protocol.Denial;
import io.prometheus.metrics.exporter.httpserver.HTTPServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SocketRoutesTest extends RoomFixture {

    SocketRoutesTest() {
        super(Hosting.SQLITE);
    }

    @Test
    void aMalformedMessageGetsOneFixedErrorAndChangesNothing() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        String move = "{\"type\":\"move\",\"round\":1,\"number\":1,\"column\":%s}";

        for (String text : List.of("", "null", "[".repeat(1020), "{}", move.formatted(10), move.formatted("\"4\""))) {
            Client tab = again(ann);
            tab.line.socket().join().sendText(text, true).join();
            tab.refused(Denial.MALFORMED).awaitClose();
        }
        Client binary = again(ann);
        binary.line
                .socket()
                .join()
                .sendBinary(ByteBuffer.wrap(move.formatted(4).getBytes(UTF_8)), true)
                .join();
        binary.refused(Denial.MALFORMED).awaitClose();
        Client oversized = again(ann);
        oversized
                .line
                .socket()
                .join()
                .sendText(move.formatted(" ".repeat(Limits.MESSAGE_BYTES) + 4), true)
                .join();
        oversized.awaitClose();

        play("1");
    }

    @Test
    void onlyOurOwnPagesMayConnect() throws IOException {
        publicUrl = Optional.of(URI.create("https://games.test:443/four/"));
        start(Limits.STANDARD);
        invite();

        assertThat(stranger("Origin", "https://games.test").enter(room).state().address())
                .contains("https://games.test:443/four/");
        stranger("Origin", "http://" + url().getAuthority()).enter(room).state();
        for (String origin : List.of("https://other.test", "https://games.test.other.test", "null")) {
            assertThatThrownBy(stranger("Origin", origin).line.socket()::join)
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }
    }

    @Test
    void onlyOurOwnInvitationsAreDrawnAsQrCodes() throws IOException {
        publicUrl = Optional.of(URI.create("https://games.test/four/"));
        start(Limits.STANDARD);
        String qr = SocketRoutes.PATH + "/qr?link=";
        assertThat(status(qr + url() + "?room=" + room)).isEqualTo(200);
        assertThat(status(qr + "https://games.test/four/?room=" + room)).isEqualTo(200);
        assertThat(status(qr + "https://games.test@other.test/?room=" + room)).isEqualTo(400);
        assertThat(status(qr + url() + "?room=short")).isEqualTo(400);
        assertThat(status(SocketRoutes.PATH + "/qr")).isEqualTo(400);
    }

    @Test
    void theMetricsTellOfGamesSocketsCommitsAndRefusals() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        play("44");
        bob.move(3, 1).refused(Denial.ILLEGAL);

        try (HTTPServer metrics = rooms.metrics.serve(InetAddress.getLoopbackAddress(), 0)) {
            assertThat(http("GET", "http://127.0.0.1:" + metrics.getPort() + "/metrics", "")
                            .body())
                    .contains(
                            "four_games 1.0",
                            "four_sockets 2.0",
                            "four_moves_total 2.0",
                            "four_commit_seconds_count 4",
                            "four_refusals_total{reason=\"illegal\"} 1.0");
        }
        assertThat(status("metrics")).isEqualTo(404);
    }
}
