package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The worker's script is served with a fault in front of it. */
class EngineFaultsIT extends BrowserTest {
    private static final String WORKER = "**/worker.*.js";

    @Test
    void withoutWasmEveryLevelPlaysInJavaScript() {
        GamePage tab = broken("delete self.WebAssembly;").visit(url());

        for (String level : List.of("Easy", "Medium", "Hard", "Crazy")) {
            tab.start(level).drop("4").awaitDiscs(2).press("Undo").press("New game");
        }

        assertThat(tab.probe().workers()).containsExactly("wasm", "javascript");
        assertThat(tab.notices()).hasCount(0);
    }

    @Test
    void aMissingModuleIsReplacedByJavaScriptWhichIsExactInTheMiddleGame() {
        allowError("404");
        GamePage tab = blank(desktop()).seed(Saves.match("crazy", "55466554422442623"));
        tab.page()
                .context()
                .route("**/engine.*.wasm", route -> route.fulfill(new Route.FulfillOptions().setStatus(404)));

        // Every other column loses.
        assertThat(tab.visit(url()).press("Continue").awaitDiscs(18).moves()).matches("\\d+[25]");

        assertThat(tab.probe().workers()).containsExactly("wasm", "javascript");
    }

    @Test
    void aModuleThatFailsItsSelfTestIsNeverAsked() {
        GamePage tab = blank(desktop());
        String loader = "export const load = async () => ({exports: {start: () => false, answer: () => '1'}});";
        tab.page().context().route("**/wasm-loader.*.js", route -> route.fulfill(script(loader)));

        tab.visit(url()).start("Hard").drop("4").awaitDiscs(2);

        assertThat(tab.probe().workers()).containsExactly("wasm", "javascript");
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw new Error('on purpose')", "postMessage('4 0')"})
    void aWorkerThatThrowsOrPlaysAFullColumnIsRestartedOnceAndThenReplaced(String fault) {
        allowError("on purpose");
        GamePage tab =
                broken("if (self.name === 'wasm') " + insteadOfAnswering(fault)).seed(Saves.match("hard", "444444"));

        tab.visit(url()).press("Continue").drop("1").restsAtDiscs(8);

        assertThat(tab.probe().workers()).containsExactly("wasm", "wasm", "javascript");
    }

    @Test
    void whenEveryWorkerHangsThePlayerIsToldAndRetryCarriesOn() {
        GamePage tab = broken(insteadOfAnswering("")).visit(url()).start("Easy").drop("4");

        for (int asked = 1; asked <= 3; asked++) {
            tab.page().waitForFunction("asked => probe.questions().length >= asked", asked);
            tab.probe().skipTime();
        }
        assertThat(tab.notices()).containsText("The computer has stopped answering");
        assertThat(tab.probe().workers()).containsExactly("wasm", "wasm", "javascript");

        tab.page().context().unrouteAll();
        tab.press("Retry").restsAtDiscs(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Promise(never => {})",
                "new Response('', {status: 404})",
                "real(file).then(book => book.bytes()).then(bytes => new Response(bytes.fill(0x55, bytes.length >> 1)))"
            })
    void withABookThatIsSlowMissingOrDamagedCrazyPlaysOn(String book) {
        GamePage tab = broken(
                "const real = fetch; self.fetch = async file => file.startsWith('book') ? " + book + " : real(file);");

        tab.visit(url()).start("Crazy", "Go second").awaitDiscs(1);

        assertThat(tab.probe().workers()).containsExactly("wasm");
    }

    @Test
    void withoutTheBookWhatCannotBeProvedInTimeIsNotCalledExact() {
        // A self-test that seems to take a minute leaves the smallest budget.
        GamePage tab = broken("""
                let calls = 0;
                performance.now = () => 60000 * calls++;
                const real = fetch;
                self.fetch = file => file.startsWith('book') ? Promise.reject('missing') : real(file);""");

        assertThat(tab.visit(url() + "?pos=4").part("headline")).hasText("Not known yet");

        assertThat(tab.page().getByRole(AriaRole.MAIN)).not().containsText(Pattern.compile("Win|Loss|Draw|wins in"));
    }

    private GamePage broken(String fault) {
        GamePage tab = blank(desktop());
        tab.page()
                .context()
                .route(
                        WORKER,
                        route -> route.fulfill(
                                script(fault + "\n" + route.fetch().text())));
        return tab;
    }

    private static String insteadOfAnswering(String fault) {
        return "addEventListener('message', event => { event.stopImmediatePropagation(); " + fault + "; });";
    }

    private static Route.FulfillOptions script(String text) {
        return new Route.FulfillOptions().setContentType("text/javascript").setBody(text);
    }
}
