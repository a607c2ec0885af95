package fourinarow.app.browser;

import com.eclipsesource.json.Json;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import fourinarow.app.browser.Pointer.Point;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints the page's figures for docs/performance.md. It is not part of a build: name it with {@code -Dit.test}. */
class SmoothnessBench extends BrowserTest {
    private static final int SLOWDOWN = Integer.getInteger("slowdown", 4);
    private static final int RUNS = Integer.getInteger("runs", 5);
    private static final int FINGER_DOWN_MILLIS = 60;

    // Playwright's locators run long scripts in the page, so while it is measured only these few lines do.
    private static final String WATCH = """
            Object.assign(window, {tasks: [], shifts: []});
            const watch = (type, note) => new PerformanceObserver(list => list.getEntries().forEach(note)).observe({type});
            watch('longtask', task => tasks.push(Math.round(task.duration)));
            watch('layout-shift', shift => shift.hadRecentInput || shifts.push(shift.value));
            window.middle = selector => {
              const part = [...document.querySelectorAll(selector)].find(p => p.checkVisibility({visibilityProperty: true}));
              const box = probe.isDrawn() && part?.getBoundingClientRect();
              return box && [box.left + box.width / 2, box.top + box.height / 2].join();
            };""";
    static final String COLUMN_WITH_ROOM = "[data-open] [role=toolbar] button:not([aria-label$=full])";

    private GamePage tab;
    private Pointer finger;

    /** Each run is in a new profile, so it pays for everything that is slow only the first time. */
    @ParameterizedTest
    @ValueSource(ints = {0, 10_000})
    void longTasksAndShifts(int storedGames) {
        System.out.printf("%n%,d stored games, CPU slowed %d times%n", storedGames, SLOWDOWN);
        for (int run = 0; run < RUNS; run++) {
            tab = blank(phone().setReducedMotion(ReducedMotion.NO_PREFERENCE));
            tab.page().addInitScript(WATCH);
            tab.visit(url()).radio("Hard").check();
            tab.storeResults(storedGames, "hard");
            tab.page().context().newCDPSession(tab.page()).send("Emulation.setCPUThrottlingRate", rate());
            finger = new Pointer(tab);

            measure("load", tab::reload);
            measure("game", this::playAGame);
            measure("review", this::reviewIt);
            measure("menu", () -> tap("#menu-button", "dialog [data-closes]", "#menu-button"));
            measure("history", () -> tap("dialog [data-route=history]"));
            tab.page().close();
        }
    }

    private void playAGame() {
        tap("[data-part=play]");
        while (await("probe.isAtRest() && String(!!middle('[data-part=again]'))")
                .equals("false")) {
            tap(COLUMN_WITH_ROOM);
        }
    }

    private void reviewIt() {
        Object moves = await("document.querySelector('.board').dataset.moves.length");
        tap("[data-part=review]");
        await("probe.isAtRest()");
        // Show why, and back to the game.
        tap("[data-part=action-0]", "[data-part=action-0]", "[data-part=first]");
        for (int move = 1; move < (Integer) moves; move++) {
            tap("[data-part=on]");
        }
    }

    private void tap(String... selectors) {
        for (String selector : selectors) {
            String[] point =
                    await("middle(" + Json.value(selector) + ")").toString().split(",", 2);
            finger.after(500).press(new Point(Double.parseDouble(point[0]), Double.parseDouble(point[1])));
            tab.page().waitForTimeout(FINGER_DOWN_MILLIS);
            finger.lift();
            await("probe.isDrawn() && document.getAnimations().every(motion => motion.playState !== 'running')");
        }
    }

    private Object await(String condition) {
        return tab.page()
                .waitForFunction("() => " + condition, null, new Page.WaitForFunctionOptions().setPollingInterval(100))
                .jsonValue();
    }

    private void measure(String name, Runnable steps) {
        steps.run();
        await("probe.workers.length && probe.isAtRest()");
        System.out.printf(
                "%-8s tasks over 50 ms: %s; layout shifts: %s%n",
                name, tab.page().evaluate("tasks.splice(0)"), tab.page().evaluate("shifts.splice(0)"));
    }

    private static JsonObject rate() {
        JsonObject json = new JsonObject();
        json.addProperty("rate", SLOWDOWN);
        return json;
    }
}
