package fourinarow.app.online.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.app.online.rules.Limits;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Token;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SocketRoutesTest extends RoomFixture {
    private static final Duration BEAT = Limits.STANDARD.heartbeat();
    private static final String[] PROXIED = {"X-Forwarded-For", "claimed, 192.0.2.1"};

    @Test
    void aMalformedMessageGetsOneFixedErrorAndChangesNothing() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        String move = "{\"type\":\"move\",\"round\":1,\"number\":1,\"column\":%s}";

        for (String text : List.of("", "null", "[".repeat(1020), "{}", move.formatted(8), move.formatted("\"4\""))) {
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
    void aFloodOfMessagesClosesOnlyItsOwnSocket() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        Client flood = stranger().enter(room);

        for (int i = 0; i < 10 * Limits.MESSAGES_PER_TEN_SECONDS; i++) {
            flood.send(new Request.Pong());
        }

        flood.awaitClose();
        play("44");
    }

    @Test
    void newRoomsAreLimitedForEachAddressAndInAll() throws IOException {
        start(new Limits(3, 1, 99, 99, 99, BEAT));
        seatBoth();

        stranger(PROXIED).create(Client.random(Token.ROOM)).state();
        stranger("X-Forwarded-For", "other, 192.0.2.1")
                .create(Client.random(Token.ROOM))
                .refused(Denial.TOO_FAST);
        stranger("X-Forwarded-For", "192.0.2.2")
                .create(Client.random(Token.ROOM))
                .state();
        stranger().create(Client.random(Token.ROOM)).refused(Denial.FULL);

        assertThat(new Client(url(), ann.secret).create(room).state().you()).contains(Seat.HOST);
        play("44");
    }

    @Test
    void socketsAreLimitedForEachAddressAndInAll() throws IOException {
        start(new Limits(99, 99, 4, 1, 99, BEAT));
        seatBoth();

        stranger(PROXIED).enter(room).state();
        stranger().enter(room).state();
        stranger().refused(Denial.FULL);
        play("44");

        start(new Limits(99, 99, 99, 1, 99, BEAT));
        stranger(PROXIED).enter(room).state();
        stranger(PROXIED).refused(Denial.FULL);
    }

    @Test
    void watchersCannotCrowdOutAPlayer() throws IOException {
        start(new Limits(99, 99, 99, 99, 2, BEAT));
        seatBoth();
        stranger().enter(room).state();
        stranger().enter(room).state();

        stranger().enter(room).refused(Denial.FULL);
        assertThat(again(bob).state().you()).contains(Seat.GUEST);
    }

    @Test
    void aPlayerWhoStopsReadingIsShownAwayWhileOneWhoOnlyThinksStays() throws Exception {
        start(new Limits(99, 99, 99, 99, 99, Duration.ofMillis(700)));
        seatBoth();
        Client idler = stranger();

        try (Socket asleep = rawSocket()) {
            byte[] enter = new Request.Enter(room, bob.secret).json().toString().getBytes(UTF_8);
            asleep.getOutputStream().write(new byte[] {(byte) 0x81, (byte) (0x80 | enter.length), 0, 0, 0, 0});
            asleep.getOutputStream().write(enter);
            ann.state();
            bob.hangUp();

            ann.state(state -> !state.presence().guest());
        }

        idler.awaitClose();
        ann.move(1, 4);
        assertThat(again(bob).moves("4").you()).contains(Seat.GUEST);
    }

    @Test
    void theStandardHeartbeatNoticesSilenceWithin45Seconds() {
        assertThat(Limits.STANDARD.silence().plus(BEAT)).isLessThan(Duration.ofSeconds(45));
    }

    /** A WebSocket that nobody reads from. It asks for compression, as browsers do, and must not get it. */
    private Socket rawSocket() throws IOException {
        Socket socket = new Socket();
        socket.connect(new InetSocketAddress(url().getHost(), url().getPort()));
        String request = """
                GET /online/v1 HTTP/1.1
                Host: localhost
                Connection: Upgrade
                Upgrade: websocket
                Sec-WebSocket-Version: 13
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
                Sec-WebSocket-Extensions: permessage-deflate

                """;
        socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(UTF_8));
        BufferedReader response = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        assertThat(response.lines().takeWhile(line -> !line.isEmpty()).collect(Collectors.joining()))
                .startsWith("HTTP/1.1 101")
                .doesNotContain("deflate");
        return socket;
    }
}
