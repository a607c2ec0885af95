package fourinarow.web.page.widgets.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Line;
import fourinarow.play.Slugs;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.web.page.dom.View;

/** A scene's lines and marks, in front of the board. They are drawn in units of a hundredth of a cell. */
final class Signs {
    private Signs() {}

    static void draw(View root, Scene scene) {
        root.clear().flag("data-planned", !scene.game().position().isOver());
        for (Line line : scene.lines()) {
            String ends = "M" + point(line.first(), 50) + "L" + point(line.last(), 50);
            root.add(View.create("line")).all("path").forEach(path -> path.set("d", ends));
        }
        if (!scene.marks().isEmpty()) {
            View marks = root.add(View.create("marks")).find("svg");
            scene.marks().forEach(mark -> marks.add(create(mark)));
        }
    }

    private static View create(Mark mark) {
        String kind = Slugs.of(mark.kind());
        View sign = View.create("mark")
                .find("g")
                .set("data-mark", kind)
                .set("data-cell", mark.cell().toString())
                .set("transform", "translate(" + point(mark.cell(), 0) + ")");
        sign.find("use").set("href", "#mark-" + kind);
        if (mark.label().isNone()) {
            sign.find("text").remove();
        } else {
            View label = sign.flag("data-labelled", true).find("text").text(mark.label());
            label.style("--letters", label.text().length());
        }
        return sign;
    }

    private static String point(Cell cell, int inset) {
        return (100 * cell.column().index() + inset) + " " + (100 * (Cell.ROWS - cell.row()) + inset);
    }
}
