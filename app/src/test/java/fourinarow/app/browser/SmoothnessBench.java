package fourinarow.app.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints the page's figures for docs/performance.md. It is not part of a build: name it with {@code -Dit.test}. */
class SmoothnessBench extends BrowserTest {
    private static final int SLOWDOWN = Integer.getInteger("slowdown", 4);

    // Playwright's locators run long scripts in the page, so while a trace runs only these few lines do.
    private static final String WATCH = """
            window.shift = 0;
            new PerformanceObserver(list => list.getEntries().forEach(e => shift += e.hadRecentInput ? 0 : e.value))
                .observe({type: 'layout-shift'});
            window.middle = selector => {
              const part = [...document.querySelectorAll(selector)].find(p => p.checkVisibility({visibilityProperty: true}));
              const box = part?.getBoundingClientRect();
              return box && [box.left + box.width / 2, box.top + box.height / 2].join();
            };""";
    private static final String COLUMN_WITH_ROOM = "[data-open] [role=toolbar] button:not([aria-label$=full])";

    private GamePage tab;

    @ParameterizedTest
    @ValueSource(ints = {0, 10_000})
    void tasksAndShifts(int storedGames) {
        tab = blank(phone().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        tab.page().addInitScript(WATCH);
        tab.visit(url()).radio("Hard").check();
        tab.storeResults(storedGames, "hard");
        tab.page().context().newCDPSession(tab.page()).send("Emulation.setCPUThrottlingRate", gson("rate", SLOWDOWN));
        System.out.printf("%n%,d stored games, CPU slowed %d times%n", storedGames, SLOWDOWN);

        trace("load", () -> {
            tab.reload();
            await("probe.workers.length && probe.isAtRest()");
        });
        trace("game", () -> {
            tap("[data-part=play]");
            while (await(
                            "document.querySelector('[data-open], [data-results]') && probe.isAtRest() && !!middle('[data-part=again]') + ''")
                    .equals("false")) {
                tap(COLUMN_WITH_ROOM);
            }
        });
        int moves = tab.moves().length();
        trace("review", () -> {
            tap("[data-part=review]");
            tap("[data-part=first]");
            for (int move = 0; move < moves; move++) {
                tap("[data-part=on]");
            }
        });
        trace("history", () -> {
            tap("#menu-button");
            tap("dialog [data-route=history]");
            await("!!middle('[data-part=games]')");
        });
    }

    @Test
    void memoryOver200Games() {
        tab = blank(phone());
        // No pauses before a reply or the results.
        tab.page()
                .addInitScript(
                        "const wait = setTimeout; setTimeout = (action, ms) => wait(action, ms > 2000 ? ms : 0);");
        tab.visit(url()).start("Easy");
        CDPSession browser = tab.page().context().newCDPSession(tab.page());
        for (int games = 50; games <= 250; games += 50) {
            tab.page().evaluate("""
                    async column => {
                      for (let games = 0; games < 50; await new Promise(next => setTimeout(next))) {
                        const again = document.querySelector('[data-results] [data-part=again]');
                        if (again) games++;
                        (again ?? document.querySelector(column))?.click();
                      }
                      probe.said.length = probe.tones.length = probe.workers[0].questions.length = 0;
                    }""", COLUMN_WITH_ROOM);
            browser.send("HeapProfiler.collectGarbage");
            System.out.printf(
                    "after %d games: %,d bytes of heap, %s%n",
                    games,
                    browser.send("Runtime.getHeapUsage").get("usedSize").getAsLong(),
                    browser.send("Memory.getDOMCounters"));
        }
    }

    private void tap(String selector) {
        String[] point =
                await("middle(" + Json.value(selector) + ")").toString().split(",", 2);
        tab.page().touchscreen().tap(Double.parseDouble(point[0]), Double.parseDouble(point[1]));
        await("document.getAnimations().every(a => a.playState !== 'running' || a.effect.getTiming().iterations > 1)");
    }

    private Object await(String condition) {
        return tab.page()
                .waitForFunction("() => " + condition, null, new Page.WaitForFunctionOptions().setPollingInterval(100))
                .jsonValue();
    }

    /** Prints the longest of the main thread's tasks by the clock, and by CPU time, which other programs cannot stretch. */
    private void trace(String name, Runnable steps) {
        Browser browser = tab.page().context().browser();
        tab.page().evaluate("shift = 0");
        browser.startTracing(
                tab.page(),
                new Browser.StartTracingOptions().setCategories(List.of("disabled-by-default-devtools.timeline")));
        steps.run();
        List<JsonObject> events = Json.parse(new String(browser.stopTracing(), UTF_8))
                .asObject()
                .get("traceEvents")
                .asArray()
                .values()
                .stream()
                .map(JsonValue::asObject)
                .toList();
        Set<JsonValue> mainThreads = events.stream()
                .filter(event -> String.valueOf(event.get("args")).contains("\"CrRendererMain\""))
                .map(event -> event.get("tid"))
                .collect(Collectors.toSet());
        List<JsonObject> tasks = events.stream()
                .filter(event ->
                        event.getString("name", "").equals("RunTask") && mainThreads.contains(event.get("tid")))
                .toList();
        System.out.printf(
                "%-8s %5d tasks; longest, in ms: %s by the clock, %s of CPU; layout shift %s%n",
                name,
                tasks.size(),
                longest(tasks, "dur"),
                longest(tasks, "tdur"),
                tab.page().evaluate("shift"));
    }

    private static List<Long> longest(List<JsonObject> tasks, String micros) {
        return tasks.stream()
                .map(task -> Math.round(task.getDouble(micros, 0) / 1000))
                .sorted(Comparator.reverseOrder())
                .limit(4)
                .toList();
    }

    private static com.google.gson.JsonObject gson(String name, int value) {
        com.google.gson.JsonObject json = new com.google.gson.JsonObject();
        json.addProperty(name, value);
        return json;
    }
}
