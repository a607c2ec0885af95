package fourinarow.web.page.screens.history;

import fourinarow.play.history.HistoryWords;
import fourinarow.web.page.dom.View;
import java.util.List;

/** Accuracy from game to game, oldest on the left. */
final class AccuracyPlot {
    private static final int WIDTH = 1000;

    private AccuracyPlot() {}

    static void draw(View root, List<Integer> percents) {
        StringBuilder line = new StringBuilder();
        StringBuilder dots = new StringBuilder();
        for (int i = 0; i < percents.size(); i++) {
            String point = WIDTH * (2 * i + 1) / (2 * percents.size()) + " " + (100 - percents.get(i));
            line.append(i == 0 ? "M" : "L").append(point);
            dots.append("M").append(point).append("h.01");
        }
        root.part("line").set("d", line.toString());
        root.part("dots").set("d", dots.toString());
        root.part("trend").text(HistoryWords.trend(percents));
    }
}
