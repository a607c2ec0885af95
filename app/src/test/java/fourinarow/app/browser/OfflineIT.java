package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.options.AriaRole;
import fourinarow.app.Jar;
import fourinarow.harness.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installing the game, and playing it with no network or from other hosts. */
class OfflineIT extends BrowserTest {
    @Test
    void afterOneVisitALevelNeverPlayedAndEveryScreenWorkOffline() {
        GamePage tab = open(installing()).awaitOfflineCopy();
        tab.forgetHttpCache();
        tab.page().context().setOffline(true);

        tab.reload().start("Crazy", "Go second").awaitMoves("4");

        assertThat(tab.probe().workers()).containsExactly("wasm");
        assertThat(tab.goTo("Puzzles").press("Puzzle run").part("score")).hasText("0 solved");
        tab.visit(url() + "?puzzles=win-in-2");
        assertThat(tab.press("Hint").next().board().locator("[data-mark=best]")).isVisible();
        assertThat(tab.visit(url() + "?pos=4455").part("headline")).containsText("Red wins in 2");
        assertThat(tab.visit(url() + "?study=yellow").drop("1").reload().part("tree"))
                .containsText("Yellow can force a win");
        assertThat(tab.goTo("Settings").part("offline")).containsText("works with no connection");
        assertThat(tab.visit(url() + "index.html?help").named(AriaRole.HEADING, "The rules"))
                .isVisible();
    }

    @Test
    void theExportPlaysFromNginxUnderASubPathAndThenWithNginxGone(@TempDir Path folder) throws Exception {
        assertThat(Jar.run("export", folder.resolve("www/games/four").toString())
                        .status())
                .isZero();
        Files.writeString(folder.resolve("www/games/four/notes.html"), "<link rel=icon href=data:,><h1>Not ours</h1>");
        GamePage tab = blank(installing());
        String game;

        try (Nginx nginx = new Nginx(folder)) {
            nginx.start("root www;");
            // Service workers need https, or this address.
            game = nginx.url().replace("lan.test", "127.0.0.1") + "games/four/";
            tab.visit(game).start("Hard").drop("4").awaitDiscs(2).awaitOfflineCopy();
            assertThat(tab.visit(game + "notes.html").named(AriaRole.HEADING, "Not ours"))
                    .isVisible();
        }
        tab.forgetHttpCache();

        assertThat(tab.visit(game).button("Continue")).isVisible();
        assertThat(tab.radio("Online")).isHidden();
        tab.press("Continue").drop("4").awaitDiscs(4);
        assertThat(tab.probe().workers()).containsExactly("wasm");
        assertThat(tab.goTo("Help").page()).hasURL(game + "?help");
        assertThat(tab.named(AriaRole.HEADING, "The rules")).isVisible();
    }

    @Test
    void theJarServesTheGameFromAFolderWithASpaceOutsideTheCheckout(@TempDir Path folder) throws IOException {
        Path home = Files.createDirectory(folder.resolve("my games"));

        try (ServerProcess copy = new ServerProcess(Files.copy(Jar.PATH, home.resolve("four.jar")), home)) {
            blank(desktop())
                    .visit(copy.url().toString())
                    .start("Hard")
                    .drop("4")
                    .awaitDiscs(2)
                    .page()
                    .close();
        }
    }

    @Test
    void aPlainHttpAddressOnTheLocalNetworkPlaysAndSaysThatItNeedsAConnection() {
        GamePage tab = blank(installing()).visit(url().replace("127.0.0.1", "lan.test"));

        tab.start("Hard").drop("4").awaitDiscs(2);

        assertThat(tab.page().evaluate("isSecureContext")).isEqualTo(false);
        assertThat(tab.goTo("Settings").part("offline")).containsText("only from an https address");
    }

    @Test
    void theManifestIsSoundAndEveryPictureIsAsLargeAsItSays() {
        GamePage tab = open();
        JsonObject manifest = tab.page().context().newCDPSession(tab.page()).send("Page.getAppManifest");

        assertThat(manifest.getAsJsonArray("errors")).isEmpty();
        assertThat(manifest.get("data").getAsString()).contains("\"standalone\"");
        assertThat(tab.page().evaluate("""
                async () => {
                  const size = async src => {
                    const picture = Object.assign(new Image(), {src});
                    await picture.decode();
                    return picture.width + 'x' + picture.height;
                  };
                  const {icons} = await (await fetch(document.querySelector('[rel=manifest]').href)).json();
                  const drawn = icons.filter(icon => icon.type === 'image/png');
                  return [
                    ...await Promise.all(drawn.map(async i => `${i.purpose ?? 'any'} ${i.sizes} ${await size(i.src)}`)),
                    await size(document.querySelector('[rel=apple-touch-icon]').href),
                    await size(document.querySelector('[property="og:image"]').content),
                  ];
                }"""))
                .isEqualTo(List.of(
                        "any 192x192 192x192",
                        "any 512x512 512x512",
                        "maskable 512x512 512x512",
                        "180x180",
                        "1200x630"));
    }

    @Test
    void aCopyThatAnotherAppDeletesIsMendedAndSettingsTellsTheTruthMeanwhile() {
        GamePage tab = open(installing()).awaitOfflineCopy();
        tab.forgetHttpCache();
        tab.page().context().route("**/book.*", route -> route.abort());
        tab.page().evaluate("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))");
        assertThat(tab.goTo("Settings").part("offline")).containsText("not stored here");

        tab.page().context().unrouteAll();
        assertThat(tab.reload().part("offline")).containsText("works with no connection");
        tab.forgetHttpCache();
        tab.page().context().setOffline(true);
        assertThat(tab.visit(url()).button("Play")).isVisible();
    }
}
