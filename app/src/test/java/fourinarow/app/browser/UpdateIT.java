package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import fourinarow.app.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A new build is published while a game is being played. The old build's files are gone from the host. */
class UpdateIT extends BrowserTest {
    private static Deployment host;
    private static Path oldBuild;
    private static Path newBuild;

    private GamePage tab;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        host = new Deployment(folder);
        oldBuild = host.build("old");
        newBuild = host.build("new");
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    @BeforeEach
    void playTheOldBuild() {
        host.publish(oldBuild::resolve);
        tab = blank(installing())
                .visit(host.url())
                .start("2 Players")
                .drop("44")
                .awaitOfflineCopy();
        assertThat(tab.notices()).hasCount(0);
    }

    @Test
    void theUpdateIsOfferedNeverForcedAndAcceptingItKeepsTheGame() {
        host.publish(newBuild::resolve);
        tab.probe().setHidden(false);

        assertThat(tab.notices()).containsText("A new version is ready");
        assertEdition(tab.drop("5").reload(), "old");

        tab.press("Update");
        assertEdition(tab, "new");
        tab.goTo("Game").press("Continue").awaitMoves("445");
        assertThat(tab.notices()).hasCount(0);
        tab.page().waitForCondition(() -> caches() == 1);
    }

    @Test
    void anotherTabKeepsItsOwnBuildWholeUntilItAcceptsToo() {
        GamePage other = tab.secondTab();
        host.publish(newBuild::resolve);
        tab.probe().setHidden(false);

        assertEdition(other.press("Update"), "new");

        assertEdition(tab.drop("5"), "old");
        assertEdition(tab.press("Update"), "new");
    }

    @Test
    void aBuildThatArrivesOnlyInPartIsNotUsedAndTheOldOneWorksOffline() {

        List<Function<String, Path>> mishaps = List.of(
                name -> newBuild.resolve(name.startsWith("en-later.") ? "not uploaded yet" : name),
                name -> newBuild.resolve(name.matches("style\\..*css") ? "index.html" : name),
                name -> (name.equals("index.html") ? oldBuild : newBuild).resolve(name));

        for (Function<String, Path> mishap : mishaps) {
            host.publish(mishap);
            assertThat(tryToUpdate()).isEqualTo("redundant");
        }

        assertThat(caches()).isEqualTo(1);
        host.publish(name -> newBuild.resolve("down"));
        assertEdition(tab.reload().awaitMoves("44"), "old");
        assertThat(tab.notices()).hasCount(0);

        host.publish(newBuild::resolve);
        assertThat(tryToUpdate()).isEqualTo("installed");
    }

    @Test
    void anUpdateBringsTheLanguageThatWasChosenSoThatItWorksOffline() {
        tab.goTo("Settings").part("language").selectOption("es");
        GamePage spanish = new GamePage(tab.page(), Labels.in("es"));
        spanish.page()
                .waitForCondition(() -> spanish.page()
                        .evaluate("caches.match(languages.pick('es').words).then(Boolean)")
                        .equals(true));
        host.publish(newBuild::resolve);
        assertThat(tryToUpdate()).isEqualTo("installed");

        host.publish(name -> newBuild.resolve("down"));
        assertEdition(spanish.press("Update"), "new");
        assertThat(spanish.page().locator("html")).hasAttribute("lang", "es");
    }

    /** The state that the new service worker comes to. */
    private Object tryToUpdate() {
        return tab.page().evaluate("""
                async () => {
                  const {installing, waiting} = await (await navigator.serviceWorker.ready).update();
                  const worker = installing ?? waiting;
                  if (installing) await new Promise(changed => worker.onstatechange = changed);
                  return worker?.state ?? 'redundant';
                }""");
    }

    private int caches() {
        return (Integer) tab.page().evaluate("caches.keys().then(names => names.length)");
    }

    private static void assertEdition(GamePage tab, String edition) {
        assertThat(tab.page().locator("body")).hasCSS("--edition", edition);
        assertThat(tab.goTo("Help").named(AriaRole.HEADING, "Edition " + edition))
                .isVisible();
    }

    @Test
    void aPageThatIsCutShortIsNotInstalledButRecompressedIconsAre(@TempDir Path folder) throws IOException {
        String page = Files.readString(newBuild.resolve("index.html"));
        Path cutShort = Files.writeString(folder.resolve("cut"), page.substring(0, page.length() * 9 / 10));
        host.publish(name -> name.equals("index.html") ? cutShort : newBuild.resolve(name));
        assertThat(tryToUpdate()).isEqualTo("redundant");

        host.publish(name -> newBuild.resolve(name.endsWith(".png") ? "preview.png" : name));
        assertThat(tryToUpdate()).isEqualTo("installed");
    }

    @Test
    void aServerThatTakesThePlaceOfAnExportOfTheSameBuildIsOfferedAsAnUpdate(@TempDir Path folder) throws Exception {
        assertThat(Jar.run("export", folder.toString()).status()).isZero();
        host.publish(folder::resolve);
        GamePage visitor = blank(installing()).visit(host.url()).awaitOfflineCopy();
        assertThat(visitor.radio("Online")).isHidden();

        for (String name : List.of("index.html", "service-worker.js")) {
            Files.write(
                    folder.resolve(name),
                    visitor.page().request().get(url() + name).body());
        }
        visitor.probe().setHidden(false);
        assertThat(visitor.press("Update").radio("Online")).isVisible();
    }
}
