package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.eclipsesource.json.Json;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** One tab, driven by the names that a player sees and hears. */
record GamePage(Page page, Labels labels) {
    GamePage(Page page) {
        this(page, Labels.ENGLISH);
    }

    GamePage visit(String url) {
        page.navigate(url);
        return awaitScreen();
    }

    /** Stores a record before the first visit, once: a reload does not bring it back. */
    GamePage seed(Map.Entry<String, String> save) {
        String script = "if (location.host && !localStorage['seeded ' + %1$s]) "
                + "Object.assign(localStorage, {['seeded ' + %1$s]: 1, [%1$s]: %2$s});";
        page.addInitScript(script.formatted(Json.value(save.getKey()), Json.value(save.getValue())));
        return this;
    }

    /** Stores many drawn games, each of the greatest length, with times in no order. */
    GamePage storeResults(int count, String kind) {
        page.evaluate(
                """
                ([count, result]) => {
                  for (let i = 0; i < count; i++) {
                    const at = 1.7e12 + (i * 7919) % count;
                    localStorage['four.result.' + (2 ** 52 + i).toString(16)] = JSON.stringify({...JSON.parse(result), at});
                  }
                }""",
                List.of(count, Saves.result("", 0, kind, Saves.DRAW, "draw").getValue()));
        return this;
    }

    /** The game's keys in the browser's storage, and their texts. */
    Map<String, String> saved() {
        Map<String, String> saved = new TreeMap<>();
        ((Map<?, ?>) page.evaluate("({...localStorage})"))
                .forEach((key, text) -> saved.put((String) key, (String) text));
        saved.keySet().removeIf(key -> !key.startsWith("four."));
        return saved;
    }

    Probe probe() {
        return new Probe(page);
    }

    GamePage reload() {
        page.reload();
        return awaitScreen();
    }

    /** The same address in another tab of the same browser. */
    GamePage secondTab() {
        return new GamePage(page.context().newPage(), labels).visit(page.url());
    }

    Locator button(String name) {
        return named(AriaRole.BUTTON, name);
    }

    Locator radio(String name) {
        return named(AriaRole.RADIO, name);
    }

    Locator named(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(labels.matching(name)));
    }

    Locator column(int number) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(Pattern.compile("^Column " + number)));
    }

    Locator board() {
        return page.locator("[data-moves]:visible").first();
    }

    Locator status() {
        return page.getByRole(AriaRole.STATUS);
    }

    Locator notices() {
        return page.locator(".notice:visible");
    }

    /** A part of the template that is showing. */
    Locator part(String name) {
        return page.locator("[data-part=" + name + "]:visible");
    }

    /** The cells, such as {@code d1}, of the pieces that match a selector. */
    List<String> cells(String pieces) {
        return ((List<?>) board().locator(pieces).evaluateAll("all => all.map(piece => piece.dataset.cell)"))
                .stream().map(String::valueOf).toList();
    }

    /** Follows a link of the header if that shows it, or else of the menu. */
    GamePage goTo(String screen) {
        Locator.GetByRoleOptions name = new Locator.GetByRoleOptions().setName(labels.matching(screen));
        Locator inHeader = awaitScreen().page().locator("header nav").getByRole(AriaRole.LINK, name);
        (inHeader.isVisible()
                        ? inHeader
                        : press("Menu").page().getByRole(AriaRole.DIALOG).getByRole(AriaRole.LINK, name))
                .click();
        return awaitScreen();
    }

    String moves() {
        return board().getAttribute("data-moves");
    }

    GamePage press(String button) {
        awaitScreen().button(button).click();
        return awaitScreen();
    }

    /** Presses a button by the keyboard, where a quick click would land on the last one's place and count as a double tap. */
    GamePage enter(String button) {
        awaitScreen().button(button).press("Enter");
        return awaitScreen();
    }

    /** Turns to the next step of an explanation, in the same way. */
    GamePage next() {
        assertThat(part("step-on")).isVisible();
        Locator dots = part("dots").locator("i:not([data-current] ~ i)");
        int shown = dots.count();
        part("step-on").press("Enter");
        assertThat(dots).hasCount(shown + 1);
        return this;
    }

    /** Waits until the screen has drawn all that it knows. */
    GamePage awaitScreen() {
        page.waitForFunction("() => probe.isDrawn()", null, new Page.WaitForFunctionOptions().setPollingInterval(5));
        return this;
    }

    /** Presses keys wherever the focus is. */
    GamePage keys(String... keys) {
        awaitScreen();
        for (String key : keys) {
            page.keyboard().press(key);
            awaitScreen();
        }
        return this;
    }

    /** Presses Tab until a control has the focus. */
    GamePage tabTo(Locator control) {
        for (int presses = 0;
                presses < 40
                        && control.evaluate("c => c === document.activeElement").equals(false);
                presses++) {
            keys("Tab");
        }
        assertThat(control).isFocused();
        return this;
    }

    /** Waits until the service worker has every file, and answers this tab. */
    GamePage awaitOfflineCopy() {
        page.waitForFunction("() => navigator.serviceWorker.controller?.state === 'activated'");
        return this;
    }

    /** So that only the service worker can have the files. */
    GamePage forgetHttpCache() {
        page.context().newCDPSession(page).send("Network.clearBrowserCache");
        return this;
    }

    /** Waits for every animation to end. */
    GamePage awaitStillness() {
        page.waitForFunction("() => document.getAnimations().every(motion => motion.playState !== 'running')");
        return this;
    }

    /** Picks radio buttons in the set-up panel and presses Play. */
    GamePage start(String... choices) {
        for (String choice : choices) {
            radio(choice).check();
        }
        return press("Play");
    }

    /** Types each digit on the board, and waits for its disc. */
    GamePage drop(String columns) {
        awaitScreen();
        for (int i = 0; i < columns.length(); i++) {
            String digit = columns.substring(i, i + 1);
            String after = moves() + digit;
            column(Integer.parseInt(digit)).press(digit);
            assertThat(board()).hasAttribute("data-moves", Pattern.compile("^" + after));
        }
        return awaitScreen();
    }

    /** Chooses a game by its preset's name, with the button on the screen. */
    GamePage choose(String preset) {
        part("rules").click();
        page.locator("[name=preset][value=" + preset + "]").check();
        return enter("Done");
    }

    /** Makes one move of any game by the keyboard, such as {@code 3}, {@code p3} or {@code =}, and waits for it. */
    GamePage make(String move) {
        page.locator("[data-moves][data-open]").waitFor();
        String after = awaitScreen().moves() + move;
        if (move.equals("=")) {
            enter("Take the draw");
        } else if (move.startsWith("p")) {
            column(Integer.parseInt(move.substring(1))).focus();
            keys("p", "p");
        } else {
            drop(move);
        }
        assertThat(board()).hasAttribute("data-moves", Pattern.compile("^" + after));
        return this;
    }

    GamePage awaitMoves(String moves) {
        assertThat(board()).hasAttribute("data-moves", moves);
        return awaitScreen();
    }

    GamePage awaitDiscs(int count) {
        assertThat(board()).hasAttribute("data-moves", Pattern.compile("^\\d{" + count + "}$"));
        return this;
    }

    /** Waits until the player may move, or the game is over. Returns the game. */
    Replay awaitTurn() {
        page.waitForFunction("() => document.querySelector('.board[data-open], [data-results]')");
        return Replay.of(moves());
    }

    /** Plays the first column with room, by whatever gesture, until the game is over. */
    Outcome playOut(IntConsumer gesture) {
        Replay game = awaitTurn();
        while (!game.board().isOver()) {
            int column = game.board().legalMoves().get(0).number();
            gesture.accept(column);
            assertThat(board()).hasAttribute("data-moves", Pattern.compile("^" + game + column));
            game = awaitTurn();
        }
        return game.board().outcome().orElseThrow();
    }

    Outcome playOut() {
        return playOut(column -> page.keyboard().press(Integer.toString(column)));
    }

    /** Plays the worst column of a run's puzzle, and waits until that has counted. */
    GamePage slip() {
        Locator slips = page.locator("[data-made]");
        int before = slips.count();
        keys(columnsByWorth().get(0));
        assertThat(slips.nth(before).or(part("missed"))).isVisible();
        return this;
    }

    String bestColumn() {
        List<String> columns = columnsByWorth();
        return columns.get(columns.size() - 1);
    }

    private List<String> columnsByWorth() {
        Position position = Game.of(awaitScreen().moves()).position();
        Solver solver = new Solver(1);
        return position.legalMoves().stream()
                .sorted(Comparator.comparingInt(
                        column -> solver.solve(position, column).value()))
                .map(column -> Integer.toString(column.number()))
                .toList();
    }

    /** Waits for the results, which follow the last disc after a pause. */
    GamePage awaitResults(String outcome) {
        assertThat(part("outcome")).containsText(outcome);
        return this;
    }

    /** The moves are these, and stay so. */
    GamePage restsAt(String moves) {
        awaitMoves(moves).probe().awaitRest();
        return awaitMoves(moves);
    }

    GamePage restsAtDiscs(int count) {
        awaitDiscs(count).probe().awaitRest();
        return awaitDiscs(count);
    }

    GamePage awaitStatus(String text) {
        assertThat(status()).containsText(text);
        return this;
    }
}
