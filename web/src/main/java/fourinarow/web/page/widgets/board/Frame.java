package fourinarow.web.page.widgets.board;

import fourinarow.engine.rules.Rules;
import fourinarow.web.page.dom.View;

/** Gives a board the size of a game. The template has the classic one, so that the first paint needs no script. */
final class Frame {
    private static final int CELL = 100;

    /** The frame's two edges together. */
    private static final int RIM = 20;

    private static final int THICKNESS = 8;

    private Frame() {}

    static void shape(View board, Rules rules) {
        int width = CELL * rules.width() + RIM;
        int height = CELL * rules.height() + RIM;
        String size = cutHoles(rules);
        // The layout around the board needs its proportions too.
        board.closest(".screen, .diagram")
                .orElseThrow()
                .style("--columns", rules.width())
                .style("--rows", rules.height());
        board.all(".board-frame").forEach(frame -> frame.set("viewBox", "0 0 " + width + " " + (height + THICKNESS)));
        resize(board.find(".board-back"), width - 2 * THICKNESS, height - 2 * THICKNESS);
        board.all(".board-front rect").forEach(face -> resize(face, width, height));
        board.find(".board-front g").set("mask", "url(#frame-mask" + size + ")");
        board.find(".board-front use").set("href", "#holes" + size);
        String foot = " " + (height - RIM / 2) + "h76l10 46q2 10-10 10h-76q-12 0-10-10z";
        board.find(".board-feet").set("d", "M24" + foot + "M" + (width - CELL) + foot);
        number(board.find(".board-numbers"), rules.width());
        number(board.find(".board-rows"), rules.height());
    }

    /** Adds a size's holes to the page's art, once, and returns what their ids end in. */
    private static String cutHoles(Rules rules) {
        String size = "-" + rules.width() + "x" + rules.height();
        if (View.page().all("#holes" + size).isEmpty()) {
            StringBuilder rows = new StringBuilder();
            for (int row = 0; row < rules.height(); row++) {
                rows.append("M60 ").append(CELL * row + 60).append("h").append(CELL * (rules.width() - 1) + 1);
            }
            View art = View.page().find("body").add(View.create("holes"));
            art.find("path").set("id", "holes" + size).set("d", rows.toString());
            art.find("mask").set("id", "frame-mask" + size);
            art.find("use").set("href", "#holes" + size);
        }
        return size;
    }

    private static void resize(View rectangle, int width, int height) {
        rectangle.set("width", Integer.toString(width)).set("height", Integer.toString(height));
    }

    private static void number(View host, int count) {
        host.clear();
        for (int number = 1; number <= count; number++) {
            host.add(View.create("board-number")).text(Integer.toString(number));
        }
    }
}
