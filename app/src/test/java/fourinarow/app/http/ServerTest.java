package fourinarow.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.app.online.batch.Rooms;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.socket.SocketRoutes;
import fourinarow.app.online.store.Sqlite;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static Server server;

    @TempDir
    static Path data;

    @BeforeAll
    static void start() throws IOException {
        server = new Server(Sites.SMALL, rooms(), new Addresses(InetAddress.getLoopbackAddress(), 0, Optional.empty()));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void filesAreCompressedOnlyForClientsThatAsk() throws Exception {
        HttpResponse<byte[]> zipped = get("page.1a2b3c4d.js", "Accept-Encoding", "br, gzip");

        assertThat(header(zipped, "Content-Encoding")).isEqualTo("gzip");
        assertThat(header(zipped, "Content-Type")).startsWith("text/javascript");
        assertThat(new GZIPInputStream(new ByteArrayInputStream(zipped.body()))).hasContent(Sites.SCRIPT);
        assertThat(get("page.1a2b3c4d.js").body()).asString(UTF_8).isEqualTo(Sites.SCRIPT);
        assertThat(header(zipped, "Vary")).isEqualTo("Accept-Encoding");
        assertThat(get("page.1a2b3c4d.js", "Accept-Encoding", "gzip;q=0").body())
                .asString(UTF_8)
                .isEqualTo(Sites.SCRIPT);
        assertThat(get("page.1a2b3c4d.js", "Accept-Encoding", "gzip", "If-None-Match", header(zipped, "ETag"))
                        .statusCode())
                .isEqualTo(304);
    }

    @Test
    void aBrotliCopyGoesBeforeGzip() throws Exception {
        HttpResponse<byte[]> smallest = get("worker.1a2b3c4d.js", "Accept-Encoding", "gzip, deflate, br, zstd");

        assertThat(header(smallest, "Content-Encoding")).isEqualTo("br");
        assertThat(header(smallest, "Content-Type")).startsWith("text/javascript");
        assertThat(smallest.body()).asString(UTF_8).isEqualTo("smaller");
    }

    @Test
    void onlyAnInvitationToATournamentOrARoomIsDrawn() throws Exception {
        String qr = SocketRoutes.PATH + "/qr?link=" + server.addresses().local();

        assertThat(get(qr + "?tournament=abcdefghijkl").statusCode()).isEqualTo(200);
        assertThat(get(qr + "?pos=abcdefghijkl").statusCode()).isEqualTo(400);
    }

    @Test
    void hashedNamesAreKeptForEverAndTheRestRevalidated() throws Exception {
        HttpResponse<byte[]> index = get("");

        assertThat(header(get("page.1a2b3c4d.js"), "Cache-Control")).contains("immutable");
        assertThat(header(index, "Cache-Control")).isEqualTo("no-cache");
        HttpResponse<byte[]> unchanged = get("", "If-None-Match", header(index, "ETag"));
        assertThat(unchanged.statusCode()).isEqualTo(304);
        assertThat(header(unchanged, "Cache-Control")).isEqualTo("no-cache");
        assertThat(header(unchanged, "Vary")).isEqualTo("Accept-Encoding");
        assertThat(get("", "If-None-Match", "\"other\"").statusCode()).isEqualTo(200);
    }

    @Test
    void onlyTheWorkerMayEvaluateCode() throws Exception {
        assertThat(header(get(""), "Content-Security-Policy")).isEqualTo("default-src 'self'; frame-ancestors 'none'");
        assertThat(header(get("worker.1a2b3c4d.js"), "Content-Security-Policy")).contains("'unsafe-eval'");
    }

    @Test
    void nothingElseInTheJarIsServed() throws Exception {
        assertThat(get("page.1a2b3c4d.js.gz").statusCode()).isEqualTo(404);
        assertThat(get("simplelogger.properties").statusCode()).isEqualTo(404);
    }

    @Test
    void aPortInUseIsRefusedWithTheSystemsReason() {
        assertThatThrownBy(() -> new Server(Sites.SMALL, rooms(), server.addresses()))
                .isInstanceOf(BindException.class)
                .hasMessageContaining("in use");
    }

    @Test
    void theServedPageOffersOnlinePlay() throws Exception {
        assertThat(get("").body()).asString(UTF_8).contains("name=\"online\" content=\"online/v1\"");
    }

    private static Rooms rooms() throws IOException {
        return new Rooms(new Sqlite(Files.createTempDirectory(data, "rooms")), Limits.STANDARD);
    }

    private static HttpResponse<byte[]> get(String path, String... headers) throws Exception {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(server.addresses().local() + path));
        if (headers.length > 0) {
            request.headers(headers);
        }
        return HTTP.send(request.build(), BodyHandlers.ofByteArray());
    }

    private static String header(HttpResponse<?> response, String name) {
        return response.headers().firstValue(name).orElse("");
    }
}
