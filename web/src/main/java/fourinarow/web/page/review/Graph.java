package fourinarow.web.page.review;

import fourinarow.play.Slugs;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.Verdicts;
import fourinarow.web.page.dom.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Who wins with best play after each move: a bar above the line for Red, below it for Yellow, and a dot for a draw. */
final class Graph {
    private final View root;
    private final IntConsumer goTo;
    private final List<View> bars = new ArrayList<>();

    Graph(View root, IntConsumer goTo) {
        this.root = root;
        this.goTo = goTo;
    }

    void show(Verdicts verdicts, int at) {
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            View bar = bar(move.number()).flag("data-current", move.number() == at);
            if (bar.get("data-winner").isEmpty()) {
                move.forecast()
                        .ifPresent(outcome -> bar.set(
                                "data-winner", outcome.winner().map(Slugs::of).orElse("none")));
            }
        }
    }

    private View bar(int number) {
        if (number > bars.size()) {
            bars.add(root.add(View.create("bar")));
            bars.get(number - 1).onPress(() -> goTo.accept(number));
        }
        return bars.get(number - 1);
    }
}
