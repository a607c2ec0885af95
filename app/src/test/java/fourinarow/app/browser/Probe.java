package fourinarow.app.browser;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;

/** What {@code probe.js} knows of a tab: its sounds, its announcements, its engine and its timers. */
record Probe(Page page) {
    /** In the web module, where JavaScript is linted. */
    static final Path SCRIPT = Path.of("..", "web", "src", "test", "probe.js");

    /** Waits until nothing more will happen by itself, which is how a test shows that something does not happen. */
    void awaitRest() {
        page.waitForFunction("() => probe.workers.length > 0 && probe.isAtRest()");
    }

    /** From now on the engine's answers are kept from the page, as if it were still thinking. */
    void holdAnswers() {
        page.evaluate("probe.holdAnswers()");
    }

    void awaitHeldAnswer() {
        page.waitForFunction("() => probe.isHolding()");
    }

    void releaseAnswers() {
        page.evaluate("probe.releaseAnswers()");
    }

    /** From now on pauses take as long as they do for a player, and presses come when they really do. */
    void keepRealTime() {
        page.evaluate("probe.hurried = false");
    }

    /** Rings every timer now. */
    void skipTime() {
        page.evaluate("probe.skipTime()");
    }

    /** A headless browser never hides a tab by itself. */
    void setHidden(boolean hidden) {
        page.evaluate("hidden => probe.setHidden(hidden)", hidden);
    }

    void awaitAudio() {
        page.waitForFunction("() => probe.audio?.state === 'running'");
    }

    /** The pitches played since the last call. */
    List<String> takeTones() {
        return strings("probe.tones.splice(0)");
    }

    /** The announcements since the last call. */
    List<String> takeSaid() {
        return strings("probe.said.splice(0)");
    }

    List<String> questions() {
        return strings("probe.questions()");
    }

    /** The build of each worker that was started, in order. */
    List<String> workers() {
        return strings("probe.workers.map(worker => worker.build)");
    }

    private List<String> strings(String expression) {
        return ((List<?>) page.evaluate(expression))
                .stream().map(String::valueOf).toList();
    }
}
