package fourinarow.web.page.screens.review;

import fourinarow.engine.game.Side;
import fourinarow.play.review.Review;
import fourinarow.play.review.Verdicts;
import fourinarow.web.page.dom.View;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;

/** One side's chances through the game, as its colour's share of the height. A tap goes to a move. */
final class Graph {
    private final View root;
    private final IntConsumer goTo;
    private final Map<Integer, View> slices = new HashMap<>();

    Graph(View root, IntConsumer goTo) {
        this.root = root;
        this.goTo = goTo;
    }

    void show(Review review, Side side) {
        Verdicts verdicts = review.verdicts();
        int start = verdicts.first() - 1;
        StringBuilder area = new StringBuilder("M0 100");
        for (int discs = start; discs <= verdicts.game().length(); discs++) {
            Optional<Integer> share = review.story().redShare(discs).map(red -> side == Side.RED ? red : 100 - red);
            if (share.isEmpty()) {
                break;
            }
            area.append("L").append(discs - start).append(" ").append(100 - share.get());
            if (discs > start) {
                slices.computeIfAbsent(discs, this::addSlice)
                        .flag("data-current", discs == review.at() && !review.isOverview())
                        .style("--share", share.get());
            }
        }
        root.set("data-side", side).style("--moves", verdicts.size());
        root.find("svg").set("viewBox", "0 0 " + verdicts.size() + " 100");
        root.find("path").set("d", area.append("V100z").toString());
    }

    private View addSlice(int number) {
        View slice = root.add(View.create("slice"));
        slice.onPress(() -> goTo.accept(number));
        return slice;
    }
}
