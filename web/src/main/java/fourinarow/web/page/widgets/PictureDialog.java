package fourinarow.web.page.widgets;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.board.Scene;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Screen;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A position as a picture to save, and the words that stand for it. */
final class PictureDialog {
    private static final int CELL = 100;
    private static final int RIM = 20;
    /** The room for the rows' numbers, and for the columns' names. */
    private static final int MARGIN = 60;

    private final CanvasRenderingContext2D pen;
    private final Rules rules;

    private PictureDialog(HTMLCanvasElement canvas, Rules rules) {
        this.rules = rules;
        canvas.setWidth(MARGIN + CELL * rules.width() + RIM);
        canvas.setHeight(RIM + CELL * rules.height() + MARGIN);
        pen = (CanvasRenderingContext2D) canvas.getContext("2d");
        pen.setFillStyle("#2247c4");
        pen.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.setFont("600 28px sans-serif");
        pen.setTextAlign("center");
    }

    static void open(Screen screen, Replay game, List<Hole> marks) {
        Dialog dialog = screen.dialog("picture");
        String words = Words.of(StudyWords.picture(game, marks));
        HTMLCanvasElement canvas = (HTMLCanvasElement)
                dialog.part("canvas").set("aria-label", words).element();
        new PictureDialog(canvas, game.rules()).draw(game, marks);
        dialog.part("text").text(words);
        Copying.offer(dialog, "words", () -> words);
        dialog.part("save").set("href", canvas.toDataURL("image/png"));
    }

    private void draw(Replay game, List<Hole> marks) {
        List<Hole> winners = Scene.of(game).winners();
        for (Hole cell : rules.holes()) {
            Optional<Side> disc = game.board().at(cell);
            fill(
                    cell,
                    42,
                    disc.map(side -> side == Side.RED ? "#ec3f42" : "#fdc92f").orElse("#0a1538"));
            if (disc.equals(Optional.of(Side.RED))) {
                ring(cell, 21, "#fff");
            } else if (disc.isPresent()) {
                fill(cell, 13, "#553a00");
            }
            if (winners.contains(cell) || marks.contains(cell)) {
                ring(cell, 45, winners.contains(cell) ? "#fff" : "#5ee7ff");
            }
        }
        pen.setFillStyle("#fff");
        for (int row = 0; row < rules.height(); row++) {
            pen.fillText("" + (row + 1), MARGIN / 2.0, y(row) + 10);
        }
        for (int column = 0; column < rules.width(); column++) {
            pen.fillText("" + (char) ('a' + column), x(column), y(-1) - 10);
        }
    }

    private void fill(Hole cell, int radius, String colour) {
        circle(cell, radius);
        pen.setFillStyle(colour);
        pen.fill();
    }

    private void ring(Hole cell, int radius, String colour) {
        circle(cell, radius);
        pen.setStrokeStyle(colour);
        pen.setLineWidth(6);
        pen.stroke();
    }

    private void circle(Hole cell, int radius) {
        pen.beginPath();
        pen.arc(x(cell.column()), y(cell.row()), radius, 0, 2 * Math.PI);
    }

    private static int x(int column) {
        return MARGIN + CELL * column + CELL / 2;
    }

    private int y(int row) {
        return RIM + CELL * (rules.height() - row) - CELL / 2;
    }
}
