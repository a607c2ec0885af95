package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import fourinarow.app.dev.load.ServerProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two ways of hosting, each with the very lines for nginx that docs/hosting.md gives. */
class HostingIT extends OnlineTest {
    @TempDir
    Path folder;

    @Test
    void anExportPlaysUnderASubPathAndOffersNoOnlinePlay() throws Exception {
        assertThat(Jar.run("export", folder.resolve("games/four").toString()).status())
                .isZero();
        try (Nginx nginx = new Nginx(folder)) {
            nginx.start(documented("root /var/www").replace("/var/www", folder.toString()));
            GamePage tab = blank(phone()).visit(nginx.url() + "games/four");
            assertThat(tab.radio("2 Players")).isVisible();
            assertThat(tab.radio("Online")).hasCount(0);
            tab.start("Hard", "Go second").awaitDiscs(1);
            tab.visit(nginx.url() + "games/four/?room=abcdefghijkl").awaitStatus("This site has no online play");
        }
    }

    @Test
    void friendsPlayThroughAProxyUnderASubPath() throws Exception {
        try (Nginx nginx = new Nginx(folder);
                ServerProcess server = Jar.serve("--public-url", nginx.url() + "four")) {
            nginx.start(documented("proxy_pass")
                    .replace("127.0.0.1:4242", server.url().getAuthority()));
            invite(nginx.url() + "four");
            assertThat(link).startsWith(nginx.url() + "four/?room=");
            assertThat(ann.page().getByAltText("QR code")).isVisible();
            assertThat(ann.page().locator("meta[property='og:image']"))
                    .hasAttribute("content", Pattern.compile("^" + nginx.url() + "four/preview"));
            join(phone(), "Bob");
            play("44");
            // They would try to reconnect while the servers stop.
            ann.page().close();
            bob.page().close();
        }
    }

    private static String documented(String directive) throws Exception {
        return Pattern.compile("```nginx\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/hosting.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(directive))
                .findFirst()
                .orElseThrow();
    }
}
