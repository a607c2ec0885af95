package fourinarow.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import fourinarow.app.Jar;
import fourinarow.harness.ServerProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Tests of the built jar in Chromium. All share one server and one browser, and each visit has storage of its own.
 * An uncaught error, a console error, a breach of the page's policy or a request to another site fails the test.
 */
abstract class BrowserTest {
    private static final int PATIENCE_MS = Integer.getInteger("patience", 30_000);
    private static final Set<String> OWN_HOSTS = Set.of("127.0.0.1", "lan.test");
    /** The browser fetches these when it pleases, which may be after a test has stopped its own server. */
    private static final Pattern LATE_ICON = Pattern.compile("(net::ERR_|Bad Gateway).* at .*/(icon[.-]|manifest)");

    private static ServerProcess server;
    private static Browsers browsers;

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();

    @RegisterExtension
    final AfterTestExecutionCallback photographFailure = test -> {
        if (test.getExecutionException().isPresent()) {
            List<Page> pages =
                    contexts.stream().flatMap(c -> c.pages().stream()).toList();
            for (Page page : pages) {
                String name = test.getRequiredTestMethod().getName() + "-" + pages.indexOf(page) + ".png";
                page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "failures", name)));
            }
        }
    };

    /** Both end with this JVM, which runs one class after another. */
    @BeforeAll
    static void startOnce() throws IOException, InterruptedException {
        if (browsers == null) {
            server = Jar.serve();
            browsers = new Browsers();
            Runtime.getRuntime().addShutdownHook(new Thread(browsers::close));
            PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        }
    }

    /** The shared server's address, ending in a slash. */
    static String url() {
        return server.url().toString();
    }

    /** A mouse and keyboard, with no motion and no service worker unless the test turns them on. */
    static NewContextOptions desktop() {
        return new NewContextOptions()
                .setViewportSize(1280, 720)
                .setReducedMotion(ReducedMotion.REDUCE)
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK);
    }

    static NewContextOptions phone() {
        return desktop().setViewportSize(390, 844).setHasTouch(true).setIsMobile(true);
    }

    /** A desktop on which the service worker runs. */
    static NewContextOptions installing() {
        return desktop().setServiceWorkers(ServiceWorkerPolicy.ALLOW);
    }

    /** A first visit, on a desktop. */
    GamePage open() {
        return open(desktop());
    }

    GamePage open(NewContextOptions device) {
        return blank(device).visit(url());
    }

    /** A saved game, continued on a desktop. The player is red. */
    GamePage continued(String kind, String moves) {
        return continued(desktop(), kind, moves);
    }

    GamePage continued(NewContextOptions device, String kind, String moves) {
        return blank(device).seed(Saves.match(kind, moves)).visit(url()).press("Continue");
    }

    /** A new visitor's empty tab, for a test that sets up routes or scripts before the first load. */
    GamePage blank(NewContextOptions device) {
        return blank(browsers.chromium, device);
    }

    /** The same in a Firefox of its own. */
    GamePage blankFirefox() {
        return blank(browsers.launchFirefox(), new NewContextOptions());
    }

    private GamePage blank(Browser browser, NewContextOptions device) {
        BrowserContext context = browser.newContext(device);
        contexts.add(context);
        context.setDefaultTimeout(PATIENCE_MS);
        context.addInitScript(Probe.SCRIPT);
        context.onWebError(error -> problems.add("uncaught: " + error.error()));
        // Chromium reports each breach of a Content-Security-Policy as a console error.
        context.onConsoleMessage(message -> {
            String problem = "console: " + message.text() + " at " + message.location();
            if (message.type().equals("error") && !LATE_ICON.matcher(problem).find()) {
                problems.add(problem);
            }
        });
        context.onRequest(request -> {
            if (request.url().startsWith("http") && !OWN_HOSTS.contains(host(request.url()))) {
                problems.add("another site: " + request.url());
            }
        });
        return new GamePage(context.newPage());
    }

    /** Lets errors that contain this text pass, in a test that causes them on purpose. */
    void allowError(String text) {
        expected.add(text);
    }

    @AfterEach
    void nothingWentWrong() {
        contexts.forEach(BrowserContext::close);
        assertThat(problems)
                .filteredOn(problem -> expected.stream().noneMatch(problem::contains))
                .isEmpty();
    }

    private static String host(String url) {
        return URI.create(url.substring(0, url.indexOf('/', "https://".length())))
                .getHost();
    }
}
