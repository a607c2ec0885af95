package fourinarow.web.page.widgets.board;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.Slugs;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.web.page.dom.View;
import java.util.List;

/** A scene's bands, lines and marks. They are drawn in units of a hundredth of a cell. */
final class Signs {
    private final Rules rules;

    private Signs(Rules rules) {
        this.rules = rules;
    }

    /** Discs to come that were not among the marks {@code before} fall in turn. The other signs wait for them, and for {@code landing}. */
    static void draw(View board, Scene scene, List<Mark> before, int landing) {
        Signs signs = new Signs(scene.game().rules());
        View root =
                board.part("signs").clear().flag("data-planned", !scene.game().isOver());
        for (View layer : board.all("[data-part=bands]")) {
            layer.clear();
            scene.bands()
                    .forEach(
                            band -> layer.add(signs.stroke("band", band.line())).set("data-side", band.side()));
        }
        scene.lines().forEach(line -> root.add(signs.stroke("line", line)));
        int wait = 0;
        if (!scene.marks().isEmpty()) {
            View marks = signs.fit(root.add(View.create("marks")).find("svg"));
            for (Mark mark : scene.marks()) {
                View sign = marks.add(signs.create(mark));
                if (mark.isDiscToCome() && !before.contains(mark)) {
                    sign.flag("data-falling", true).style("--wait", wait).style("--y", signs.fromTop(mark.hole()));
                    wait += BoardView.TURN_MILLIS;
                }
            }
        }
        root.style("--landing", landing).style("--last", wait);
    }

    private View fit(View picture) {
        return picture.set("viewBox", "0 0 " + 100 * rules.width() + " " + 100 * rules.height());
    }

    private View stroke(String template, WinningLine line) {
        View stroke = fit(View.create(template));
        String ends = "M" + point(line.first(), 50) + "L" + point(line.last(), 50);
        stroke.all("path").forEach(path -> path.set("d", ends));
        return stroke;
    }

    private View create(Mark mark) {
        String kind = Slugs.of(mark.kind());
        View sign = View.create("mark")
                .find("g")
                .set("data-mark", kind)
                .set("data-cell", mark.hole().toString())
                .set("transform", "translate(" + point(mark.hole(), 0) + ")");
        sign.find("use").set("href", "#mark-" + kind);
        if (mark.label().isNone()) {
            sign.find("text").remove();
        } else {
            View label = sign.flag("data-labelled", true).find("text").text(mark.label());
            label.style("--letters", label.text().length());
        }
        return sign;
    }

    private String point(Hole cell, int inset) {
        return (100 * cell.column() + inset) + " " + (100 * fromTop(cell) + inset);
    }

    private int fromTop(Hole cell) {
        return rules.height() - cell.rowNumber();
    }
}
