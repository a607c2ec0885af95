package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.play.review.ReviewWords;
import fourinarow.web.page.dom.Scrolling;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.browser.Window;

/** A game's moves, and the buttons and keys that step through them. */
public final class Timeline {

    private final Stepper stepper;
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
        View root = screen.part("timeline").add(View.create("timeline"));
        list = root.part("moves");
        // A list cannot be scrolled while it is hidden.
        Scrolling.onResize(list, this::centre);
        stepper = new Stepper(screen, root, step);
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
        stepper.allow(back, on);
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

    private static String label(Move move) {
        return move.isPop() ? "↓" + move.number() : move.toString();
    }

    private int tabStop() {
        return Math.max(given + 1, at);
    }

    private void centre() {
        if (!moves.isEmpty()) {
            Scrolling.centre(list, move(tabStop()));
        }
    }

    private View move(int number) {
        return moves.get(number - given - 1);
    }

    private void list(Replay game) {
        line = game;
        list.clear();
        moves.clear();
        for (Move column : game.movesAfter(given)) {
            int number = given + moves.size() + 1;
            View move = list.add(View.create("move")).set("aria-label", ReviewWords.move(game, number));
            move.part("token").set("data-side", Side.toMoveAfter(number - 1));
            move.part("label").text(label(column));
            move.onPress(() -> goTo.accept(number));
            moves.add(move);
        }
    }
}
