package fourinarow.app.browser;

import com.eclipsesource.json.Json;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import fourinarow.app.browser.Pointer.Point;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyText;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Prints the page's figures for docs/performance.md. It is not part of a build: name it with {@code -Dit.test}. */
class SmoothnessBench extends BrowserTest {
    private static final int SLOWDOWN = 4;
    private static final int STORED_GAMES = Integer.getInteger("games", 1000);
    private static final int RUNS = Integer.getInteger("runs", 5);
    private static final int FINGER_DOWN_MILLIS = 60;
    private static final int STUDY_MOVES = 2000;

    // Playwright's locators run long scripts in the page, so while it is measured only these few lines do.
    private static final String WATCH = """
            Object.assign(window, {waits: [0], shifts: []});
            const watch = (type, note) =>
              new PerformanceObserver(list => list.getEntries().forEach(note)).observe({type, durationThreshold: 16});
            watch('event', event => event.interactionId && waits.push(event.duration));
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
    @Test
    void fromATapOrAKeyToItsFrame() {
        for (int run = 0; run < RUNS; run++) {
            tab = blank(phone().setReducedMotion(ReducedMotion.NO_PREFERENCE));
            tab.page().addInitScript(WATCH);
            tab.visit(url()).radio("Hard").check();
            tab.storeResults(STORED_GAMES, "hard");
            tab.page().context().newCDPSession(tab.page()).send("Emulation.setCPUThrottlingRate", rate());
            tab.reload();
            await("probe.isAtRest()");
            finger = new Pointer(tab);
            measure("play", () -> tap("[data-part=play]"));
            measure("game", this::playAGame);
            measure("review", this::reviewIt);
            measure("menu", () -> tap("[data-part=menu]", "dialog [data-part=close]", "[data-part=menu]"));
            measure("history", () -> tap("dialog [data-route=history]"));
            for (String screen : List.of("ladder", "learn", "puzzles", "analysis", "help", "settings", "game")) {
                measure(screen, () -> tap("[data-part=menu]", "dialog [data-route=" + screen + "]"));
            }
            measure("panel", () -> tap("[data-part=new-game-ending]"));
            pasteAStudy();
            measure("opening a study", () -> tap("dialog [data-part=analyse]"));
            measure("study", this::workOnIt);
            System.out.printf("layout shifts %s%n", tab.page().evaluate("shifts"));
            tab.page().close();
        }
    }

    private void playAGame() {
        tab.page().keyboard().press("4");
        while (await("probe.isAtRest() && String(!!middle('[data-part=undo-ending]'))")
                .equals("false")) {
            tap(COLUMN_WITH_ROOM);
        }
    }

    private void reviewIt() {
        tap("[data-part=main]");
        await("probe.isAtRest()");
        tap("[data-part=list]", "[data-part=first]", "[data-part=on]", "[data-part=on]", "[data-part=last]");
    }

    private void pasteAStudy() {
        Study study = Study.of(Replay.NEW, Start.EMPTY);
        Dice dice = new Dice(1);
        while (study.root().size() < STUDY_MOVES) {
            for (Replay game = Replay.NEW; game.length() < 20 && !game.isOver(); study = study.with(game)) {
                game = game.play(dice.pick(game.board()
                        .legalMoves()
                        .subList(
                                0,
                                game.length() < 6
                                        ? 2
                                        : game.board().legalMoves().size())));
            }
        }
        tab.visit(url() + "?studies")
                .press("Paste")
                .page()
                .locator("dialog textarea")
                .fill(StudyText.of(study));
        tab.page().waitForTimeout(500);
        tab.page().evaluate("waits.splice(1)");
    }

    private void workOnIt() {
        tap("[data-part=on]", "[data-part=last]", COLUMN_WITH_ROOM, "[data-part=edit]");
        tap("[data-part=signs] button", "[data-part=first]");
    }

    private void tap(String... selectors) {
        for (String selector : selectors) {
            String[] point =
                    await("middle(" + Json.value(selector) + ")").toString().split(",", 2);
            // Long enough not to be a double tap.
            tab.page().waitForTimeout(500);
            finger.now().press(new Point(Double.parseDouble(point[0]), Double.parseDouble(point[1])));
            tab.page().waitForTimeout(FINGER_DOWN_MILLIS);
            finger.now().lift();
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
        await("probe.isAtRest()");
        tab.page().waitForTimeout(500);
        System.out.printf("%s %s ms, ", name, tab.page().evaluate("Math.max(...waits.splice(1), 0)"));
    }

    private static JsonObject rate() {
        JsonObject json = new JsonObject();
        json.addProperty("rate", SLOWDOWN);
        return json;
    }
}
