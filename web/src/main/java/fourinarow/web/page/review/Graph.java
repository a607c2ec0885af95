package fourinarow.web.page.review;

import fourinarow.play.review.Verdicts;
import fourinarow.play.save.Names;
import fourinarow.web.page.dom.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Who wins with best play after each move: a bar above the line for Red, below it for Yellow, and a dot for a draw. */
final class Graph {
    private final List<View> bars = new ArrayList<>();

    Graph(View root, int moves, IntConsumer goTo) {
        for (int i = 0; i < moves; i++) {
            int number = i + 1;
            bars.add(root.add(View.create("bar")));
            bars.get(i).onPress(() -> goTo.accept(number));
        }
    }

    void show(Verdicts verdicts, int at) {
        for (int number = 1; number <= bars.size(); number++) {
            View bar = bars.get(number - 1).flag("data-current", number == at);
            verdicts.move(number)
                    .forecast()
                    .ifPresent(outcome -> bar.set(
                            "data-winner", outcome.winner().map(Names::of).orElse("none")));
        }
    }
}
