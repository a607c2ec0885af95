package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.play.review.ReviewWords;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** A game's moves, and the buttons and keys that step through them. */
public final class Timeline {
    /** More moves than any game has. */
    private static final int ALL = 1_000_000;

    private final View root;
    private final View list;
    private final IntConsumer goTo;
    private final List<View> moves = new ArrayList<>();
    private final int given;
    private Replay line = Replay.NEW;
    private int at = -1;

    /**
     * @param start its discs are not listed
     * @param step takes a number of discs, which may overshoot either end
     * @param goTo takes the number of a move
     */
    public Timeline(Screen screen, Start start, IntConsumer step, IntConsumer goTo) {
        given = start.discs();
        this.goTo = goTo;
        root = screen.part("timeline").add(View.create("timeline"));
        list = root.part("moves");
        // A list cannot be scrolled while it is hidden.
        onResize(list.element(), this::centre);
        root.part("first").onPress(() -> step.accept(-ALL));
        root.part("back").onPress(() -> step.accept(-1));
        root.part("on").onPress(() -> step.accept(1));
        root.part("last").onPress(() -> step.accept(ALL));
        screen.onKey(event -> {
            int discs = discs(event);
            if (discs != 0 && !event.isDefaultPrevented()) {
                event.preventDefault();
                step.accept(discs);
            }
        });
        // The arrows aim only on a board that was reached with Tab.
        screen.part("stage").on("mousedown", event -> {
            event.preventDefault();
            screen.root().focus();
        });
    }

    private static int discs(UiEvent event) {
        return switch (event.getKey()) {
            case "Home" -> -ALL;
            case "ArrowLeft", "PageUp" -> -1;
            case "ArrowRight", "PageDown" -> 1;
            case "End" -> ALL;
            default -> 0;
        };
    }

    public void show(Replay game, int current) {
        if (game.equals(line) && current == at) {
            return;
        }
        boolean focused = !list.all(":focus").isEmpty();
        if (!game.equals(line)) {
            list(game);
        }
        at = current;
        for (int number = given + 1; number <= line.length(); number++) {
            move(number).set("aria-current", number == at).set("tabindex", number == tabStop() ? "0" : "-1");
        }
        // Measuring waits for the frame, which lays out anyway.
        Window.requestAnimationFrame(time -> centre());
        if (focused && !moves.isEmpty()) {
            move(tabStop()).focus();
        }
    }

    public void allow(boolean back, boolean on) {
        root.part("first").enable(back);
        root.part("back").enable(back);
        root.part("on").enable(on);
        root.part("last").enable(on);
    }

    public void judge(int number, String mark, Message label) {
        View move = move(number);
        if (!move.get("data-label").equals(Words.of(label))) {
            Message name = say("review.move-judged")
                    .with("move", ReviewWords.move(line, number))
                    .with("mark", mark)
                    .with("verdict", label);
            move.set("data-label", label).set("data-mark", mark).set("aria-label", name);
            move.part("label")
                    .text(say("review.move-label")
                            .with("column", label(line.move(number - 1)))
                            .with("mark", mark));
        }
    }

    /** Sets apart the moves that follow the first {@code shared}. */
    public void branchAfter(int shared) {
        for (int number = given + 1; number <= line.length(); number++) {
            move(number).flag("data-branch", number > shared);
        }
    }

    private static String label(Move move) {
        return move.isPop() ? "↓" + move.number() : move.toString();
    }

    private int tabStop() {
        return Math.max(given + 1, at);
    }

    private void centre() {
        if (!moves.isEmpty()) {
            scrollTo(list.element(), move(tabStop()).element());
        }
    }

    private View move(int number) {
        return moves.get(number - given - 1);
    }

    private void list(Replay game) {
        line = game;
        list.clear();
        moves.clear();
        for (Move column : game.moves().subList(given, game.length())) {
            int number = given + moves.size() + 1;
            View move = list.add(View.create("move")).set("aria-label", ReviewWords.move(game, number));
            move.part("token").set("data-side", Side.toMoveAfter(number - 1));
            move.part("label").text(label(column));
            move.onPress(() -> goTo.accept(number));
            moves.add(move);
        }
    }

    // scrollIntoView would move the page as well.
    @JSBody(
            params = {"list", "move"},
            script = "list.scrollTo(move.offsetLeft - (list.clientWidth - move.offsetWidth) / 2,"
                    + " move.offsetTop - (list.clientHeight - move.offsetHeight) / 2);")
    private static native void scrollTo(HTMLElement list, HTMLElement move);

    @JSBody(
            params = {"element", "action"},
            script = "new ResizeObserver(() => action()).observe(element);")
    private static native void onResize(HTMLElement element, TimerHandler action);
}
