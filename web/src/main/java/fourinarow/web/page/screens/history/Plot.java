package fourinarow.web.page.screens.history;

import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import java.util.List;
import java.util.function.IntFunction;

/** A figure from game to game, oldest on the left. */
final class Plot {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 100;

    private Plot() {}

    static void draw(View host, List<Integer> values, int low, int high, IntFunction<Message> label) {
        View root = host.all(".plot").stream().findFirst().orElseGet(() -> host.add(View.create("plot")));
        StringBuilder line = new StringBuilder();
        StringBuilder dots = new StringBuilder();
        for (int i = 0; i < values.size(); i++) {
            String point =
                    WIDTH * (2 * i + 1) / (2 * values.size()) + " " + HEIGHT * (high - values.get(i)) / (high - low);
            line.append(i == 0 ? "M" : "L").append(point);
            dots.append("M").append(point).append("h.01");
        }
        root.part("line").set("d", line.toString());
        root.part("dots").set("d", dots.toString());
        root.part("high").text(label.apply(high));
        root.part("middle").text(label.apply((low + high) / 2));
        root.part("low").text(label.apply(low));
    }
}
