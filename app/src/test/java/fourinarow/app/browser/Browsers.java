package fourinarow.app.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.CLI;
import com.microsoft.playwright.Playwright;
import fourinarow.harness.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Headless browsers. Chromium is the one that $CHROMIUM names, else one on the PATH, else one that Playwright installs. */
final class Browsers implements AutoCloseable {
    private final Playwright playwright;
    final Browser chromium;

    Browsers() throws IOException, InterruptedException {
        // To the page, lan.test is a plain-http address on the local network, with all that such pages are denied.
        LaunchOptions options = new LaunchOptions()
                .setArgs(List.of("--host-resolver-rules=MAP lan.test 127.0.0.1", "--disable-gpu", "--disable-quic"));
        Optional<Path> installed = installed();
        if (installed.isPresent()) {
            options.setExecutablePath(installed.get());
        } else {
            install();
        }
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        chromium = playwright.chromium().launch(options);
    }

    /** The installed Firefox, not a patched one: Playwright drives it over WebDriver BiDi. */
    Browser launchFirefox() {
        Path program = Programs.need("firefox-esr", "firefox");
        return playwright
                .firefox()
                .launch(new LaunchOptions().setChannel("moz-firefox").setExecutablePath(program));
    }

    @Override
    public void close() {
        playwright.close();
    }

    private static Optional<Path> installed() {
        return Optional.ofNullable(System.getenv("CHROMIUM"))
                .map(Path::of)
                .or(() -> Programs.find(
                        // The shell starts a tab in a quarter of the time.
                        "chromium-headless-shell",
                        "chromium",
                        "chromium-browser",
                        "google-chrome",
                        "google-chrome-stable",
                        "chrome.exe"));
    }

    private static void install() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process installer = new ProcessBuilder(java, "-cp", classes, CLI.class.getName(), "install", "chromium")
                .redirectErrorStream(true)
                .start();
        installer.getInputStream().transferTo(System.err);
        if (installer.waitFor() != 0) {
            throw new IOException("No Chromium was found or could be installed. Set CHROMIUM to the path of one.");
        }
    }
}
