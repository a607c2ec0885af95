package fourinarow.app.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import fourinarow.engine.game.Side;
import fourinarow.harness.BotSocket;
import fourinarow.harness.Jvm;
import fourinarow.harness.PostgresProcess;
import fourinarow.harness.Scratch;
import fourinarow.harness.ServerProcess;
import fourinarow.harness.TestPostgres;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code four serve} as whoever runs it meets it. */
class ServeIT {
    private final Random random = new Random(1);

    @TempDir
    Path folder;

    @Test
    void aSecondServerOnOneFolderIsRefusedAndToldWhereTheFirstIs() throws Exception {
        try (ServerProcess first = new ServerProcess(Jar.PATH, folder)) {
            // On the first one's port too, where the advice must not be to try another.
            for (int port : List.of(0, first.url().getPort())) {
                Jar.Result second = Jar.run("serve", "--no-open", "--data=" + folder, "--port=" + port);

                assertThat(second.status()).isEqualTo(1);
                assertThat(second.err())
                        .hasLineCount(1)
                        .contains(first.url().toString(), "--data")
                        .doesNotContain("--port");
            }
            assertThat(openRoom(first.url())).isInstanceOf(Reply.State.class);
        }
    }

    @Test
    void itStartsWithoutAUsableTemporaryFolder() throws Exception {
        Path log = folder.resolve("log");
        ProcessBuilder command = new ProcessBuilder(Jvm.command(
                        "-Djava.io.tmpdir=" + folder.resolve("missing"),
                        "-jar",
                        Jar.PATH.toString(),
                        "serve",
                        "--no-open",
                        "--port=0",
                        "--data=" + folder.resolve("data")))
                .redirectError(log.toFile());
        command.environment().remove("FOUR_DATABASE");
        Process server = command.start();
        try {
            String url = server.inputReader().readLine();

            assertThat(Files.readString(log)).doesNotContain("Exception", "ERROR");
            assertThat(openRoom(URI.create(url))).isInstanceOf(Reply.State.class);
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    @Test
    void aClientBehindTwoNamedProxiesHasLimitsOfItsOwn() throws Exception {
        String header = "X-Forwarded-For";
        try (ServerProcess server = Jar.serve("--trusted-proxy=203.0.113.0/24", "--limit=rooms-per-address=1")) {
            URI url = server.url();

            assertThat(openRoom(url, header, "192.0.2.1:1000, 203.0.113.5")).isInstanceOf(Reply.State.class);
            assertThat(openRoom(url, header, "192.0.2.2, 203.0.113.5")).isInstanceOf(Reply.State.class);
            assertThat(openRoom(url, header, "198.51.100.1", header, "192.0.2.1:2000, 203.0.113.6"))
                    .isEqualTo(new Reply.Refused(Denial.FULL));
        }
    }

    @Test
    void theLogNeverShowsThePasswordEvenWhenTheDatabaseDies() throws Exception {
        TestPostgres.need();
        try (PostgresProcess postgres = new PostgresProcess("fsync=off")) {
            URI database = URI.create(postgres.freshUrl());
            try (ServerProcess server = Jar.serve("--database=" + database)) {
                assertThat(health(server.url())).isEqualTo(200);
                postgres.kill();
                assertThat(health(server.url())).isEqualTo(503);
                server.stop();

                assertThat(server.log())
                        .contains("kept in postgresql://127.0.0.1:" + database.getPort(), "WARN")
                        .doesNotContain(database.getUserInfo().split(":", 2)[1]);
            }
        }
    }

    @Test
    void noRefusalShowsThePassword() throws Exception {
        String wrongPassword = TestPostgres.freshUrl().replaceFirst(":[^:]*@", ":sesame@");
        String nobodyThere = "postgresql://four:sesame@127.0.0.1:" + Scratch.freePort() + "/four";

        assertRefused(Jar.runOn(wrongPassword, "serve", "--no-open", "--port=0"), "password authentication failed");
        assertRefused(Jar.run("serve", "--no-open", "--database", nobodyThere), "refused");
        assertRefused(Jar.run("serve", "--database", "jdbc:" + nobodyThere), "must look like");
        assertRefused(Jar.run("serve", "--databse", nobodyThere), "--databse");
    }

    private static void assertRefused(Jar.Result result, String cause) {
        assertThat(result.status()).isNotZero();
        assertThat(result.out() + result.err()).contains(cause).doesNotContain("sesame");
    }

    private Reply openRoom(URI server, String... headers) throws Exception {
        CompletableFuture<Reply> first = new CompletableFuture<>();
        new BotSocket(server, reply -> first.complete(reply.body()), headers)
                .send(new Request.Create(
                        Token.ROOM.make(random::nextInt),
                        Token.SECRET.make(random::nextInt),
                        Side.RED,
                        "",
                        Terms.PLAIN));
        return first.get(20, SECONDS);
    }

    private static int health(URI server) throws Exception {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(server.resolve("health")).build(), BodyHandlers.discarding())
                .statusCode();
    }
}
