package fourinarow.app.online.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.play.protocol.Request;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.stream.Collectors;

/** A WebSocket that nobody reads from. It asks for compression, as browsers do, and must not get it. */
final class RawSocket implements AutoCloseable {
    private final Socket socket = new Socket();

    RawSocket(URI server) throws IOException {
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(server.getHost(), server.getPort()));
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
    }

    void send(Request request) throws IOException {
        byte[] text = request.json().toString().getBytes(UTF_8);
        socket.getOutputStream().write(new byte[] {(byte) 0x81, (byte) (0x80 | text.length), 0, 0, 0, 0});
        socket.getOutputStream().write(text);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
