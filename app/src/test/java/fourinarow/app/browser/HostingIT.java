package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import fourinarow.app.Jar;
import fourinarow.harness.ServerProcess;
import fourinarow.harness.TestPostgres;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways of hosting, each with the very lines for nginx that the docs give. */
class HostingIT extends OnlineTest {
    @TempDir
    Path folder;

    @Test
    void anExportPlaysUnderASubPathAndOffersNoOnlinePlay() throws Exception {
        assertThat(Jar.run("export", folder.resolve("games/four").toString()).status())
                .isZero();
        try (Nginx nginx = new Nginx(folder)) {
            nginx.start(documented("hosting", "root /var/www").replace("/var/www", folder.toString()));
            GamePage tab = blank(phone()).visit(nginx.url() + "games/four");
            assertThat(tab.radio("2 Players")).isVisible();
            assertThat(tab.radio("Online")).hasCount(0);
            tab.start("Hard", "Go second").awaitDiscs(1);
            tab.visit(nginx.url() + "games/four/?room=abcdefghijkl").awaitStatus("This site has no online play");
            assertThat(tab.page().evaluate("""
                            async () => {
                              const words = performance.getEntriesByType('resource').find(file => file.name.endsWith('.json'));
                              return (await fetch(words.name, {cache: 'no-store'})).headers.get('Content-Encoding');
                            }""")).isEqualTo("gzip");
        }
    }

    @Test
    void friendsPlayThroughAProxyWithTlsUnderASubPath() throws Exception {
        try (Nginx nginx = new Nginx(folder);
                ServerProcess server = Jar.serve("--public-url", nginx.secureUrl() + "four")) {
            nginx.startWithTls(documented("hosting", "proxy_pass")
                    .replace("127.0.0.1:4242", server.url().getAuthority()));
            invite(blank(trusting()), nginx.secureUrl() + "four");
            assertThat(link).startsWith(nginx.secureUrl() + "four/?room=");
            assertThat(ann.page().getByAltText("QR code")).isVisible();
            assertThat(ann.page().locator("meta[property='og:image']"))
                    .hasAttribute("content", Pattern.compile("^" + nginx.secureUrl() + "four/preview"));
            join(trusting(), "Bob");
            play("44");
            assertThat(nginx.logs()).doesNotContain(link.substring(link.indexOf('=') + 1));
            // They would try to reconnect while the servers stop.
            ann.page().close();
            bob.page().close();
        }
    }

    @Test
    void aGameGoesOnBehindABalancerWhenItsServerIsKilled() throws Exception {
        String database = "--database=" + TestPostgres.freshUrl();
        allowError("WebSocket");
        try (Nginx nginx = new Nginx(folder);
                ServerProcess first = Jar.serve(database, "--public-url", nginx.secureUrl() + "four");
                ServerProcess second = Jar.serve(database, "--public-url", nginx.secureUrl() + "four")) {
            second.kill();
            nginx.startWithTls(documented("postgresql", "upstream")
                    .replace("10.0.0.11:4242", first.url().getAuthority())
                    .replace("10.0.0.12:4242", second.url().getAuthority()));
            invite(blank(trusting()), nginx.secureUrl() + "four");
            join(trusting(), "Bob");
            play("44");

            second.restart();
            first.kill();
            play("55");

            assertThat(bob.moves()).isEqualTo("4455");
            assertThat(nginx.logs()).doesNotContain(link.substring(link.indexOf('=') + 1));
            ann.page().close();
            bob.page().close();
        }
    }

    /** No authority has signed the test's certificate. */
    private static NewContextOptions trusting() {
        return desktop().setIgnoreHTTPSErrors(true);
    }

    private static String documented(String page, String directive) throws Exception {
        return Pattern.compile("```nginx\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs", page + ".md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(directive))
                .findFirst()
                .orElseThrow();
    }
}
