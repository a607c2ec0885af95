package fourinarow.web.page.widgets.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Line;
import fourinarow.play.Slugs;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.web.page.dom.View;
import java.util.List;

/** A scene's bands, lines and marks. They are drawn in units of a hundredth of a cell. */
final class Signs {
    private Signs() {}

    /** Discs to come that were not among the marks {@code before} fall in turn. The other signs wait for them, and for {@code landing}. */
    static void draw(View board, Scene scene, List<Mark> before, int landing) {
        View root = board.part("signs")
                .clear()
                .flag("data-planned", !scene.game().position().isOver());
        for (View layer : board.all("[data-part=bands]")) {
            layer.clear();
            scene.bands().forEach(band -> layer.add(stroke("band", band.line())).set("data-side", band.side()));
        }
        scene.lines().forEach(line -> root.add(stroke("line", line)));
        int wait = 0;
        if (!scene.marks().isEmpty()) {
            View marks = root.add(View.create("marks")).find("svg");
            for (Mark mark : scene.marks()) {
                View sign = marks.add(create(mark));
                if (mark.isDiscToCome() && !before.contains(mark)) {
                    sign.flag("data-falling", true)
                            .style("--wait", wait)
                            .style("--y", Cell.ROWS - mark.cell().row());
                    wait += BoardView.TURN_MILLIS;
                }
            }
        }
        root.style("--landing", landing).style("--last", wait);
    }

    private static View stroke(String template, Line line) {
        View stroke = View.create(template);
        String ends = "M" + point(line.first(), 50) + "L" + point(line.last(), 50);
        stroke.all("path").forEach(path -> path.set("d", ends));
        return stroke;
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
