package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import fourinarow.harness.ServerProcess;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FourIT {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    @TempDir
    Path folder;

    @Test
    void theJarKnowsItsVersion() throws Exception {
        assertThat(Jar.run("--version").out()).matches("four \\d+\\.\\d+\\.\\d+\\R");
    }

    @Test
    void helpNamesEveryCommandAndEveryOptionOfServe() throws Exception {
        assertThat(Jar.run("--help").out()).contains("serve", "export", "move", "match");
        assertThat(Jar.run("serve", "--help").out())
                .contains("--host", "--port", "--public-url", "--data", "--no-open");
    }

    @Test
    void theJarSaysWhereTheDevelopersToolsAre() throws Exception {
        Jar.Result result = Jar.run("dev", "bench", "--help");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains("./four dev");
    }

    @Test
    void aCopyOfTheJarServesTheWholeGameAndShutsDownCleanly() throws Exception {
        Path jar = Files.copy(Jar.PATH, folder.resolve("my game.jar"));
        try (ServerProcess server = new ServerProcess(jar, folder)) {
            HttpResponse<byte[]> page = get(server.url());
            assertThat(page.headers().firstValue("Content-Encoding")).contains("gzip");
            assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                    .contains("default-src 'none'", "frame-ancestors 'none'")
                    .doesNotContain("unsafe", "*", "http");

            Path export = folder.resolve("site");
            assertThat(Jar.run("export", export.toString()).status()).isZero();
            assertThat(export.toFile().list()).anyMatch(name -> name.endsWith(".wasm"));
            for (String name : export.toFile().list()) {
                assertThat(get(server.url().resolve(name)).statusCode())
                        .as(name)
                        .isEqualTo(200);
            }
            assertThat(get(server.url().resolve("health")).statusCode()).isEqualTo(200);
            assertThat(folder.resolve("rooms.db-wal")).exists();
        }
        assertThat(folder.resolve("rooms.db-wal")).doesNotExist();
    }

    @Test
    void theBuildLeavesNoPomOfItsOwn() {
        assertThat(Path.of("dependency-reduced-pom.xml")).doesNotExist();
    }

    @Test
    void aPortInUseGetsOneLineOfAdvice() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Jar.Result result = Jar.run("serve", "--no-open", "--data=" + folder, "--port=" + taken.getLocalPort());

            assertThat(result.status()).isEqualTo(1);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).hasLineCount(1).contains("port " + taken.getLocalPort(), "in use", "--port");
        }
    }

    @Test
    void aPortThatCannotExistIsWrongUsage() throws Exception {
        Jar.Result result = Jar.run("serve", "--port=70000");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).startsWith("--port must be 0 to 65535");
    }

    @Test
    void anExportOntoAFileNamesTheCause() throws Exception {
        Path file = Files.createFile(folder.resolve("site"));

        Jar.Result result = Jar.run("export", file.toString());

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).isEqualToIgnoringNewLines("four: " + file + ": a file is in the way");
    }

    private static HttpResponse<byte[]> get(URI url) throws Exception {
        return HTTP.send(
                HttpRequest.newBuilder(url).header("Accept-Encoding", "gzip").build(), BodyHandlers.ofByteArray());
    }
}
