package fourinarow.web.page.screens.review;

import fourinarow.play.Slugs;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.Verdicts;
import fourinarow.web.page.dom.View;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Who wins with best play after each move: a bar above the line for Red, below it for Yellow, and a dot for a draw. */
final class Graph {
    private final View root;
    private final IntConsumer goTo;
    private final Map<Integer, View> bars = new HashMap<>();

    Graph(View root, IntConsumer goTo) {
        this.root = root;
        this.goTo = goTo;
    }

    void show(Verdicts verdicts, int at) {
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            View bar = bars.computeIfAbsent(move.number(), this::addBar).flag("data-current", move.number() == at);
            if (bar.get("data-winner").isEmpty()) {
                move.forecast()
                        .ifPresent(outcome -> bar.set(
                                "data-winner", outcome.winner().map(Slugs::of).orElse("none")));
            }
        }
    }

    private View addBar(int number) {
        View bar = root.add(View.create("bar"));
        bar.onPress(() -> goTo.accept(number));
        return bar;
    }
}
