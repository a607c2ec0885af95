package fourinarow.web.page.analysis;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.board.Scene;
import fourinarow.web.page.board.BoardView;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;

/** Reads a game or a board in any notation, and shows what it read before anything is opened. */
final class PasteDialog {
    private final View dialog;
    private final BoardView preview;
    private Game game = Game.NEW;

    private PasteDialog(Screen screen) {
        dialog = Dialog.show(screen.root(), "paste");
        preview = new BoardView(dialog.part("preview"));
    }

    static void open(Screen screen) {
        new PasteDialog(screen).start();
    }

    private void start() {
        dialog.on("input", event -> draw());
        dialog.part("analyse").onPress(() -> go(Route.ANALYSIS));
        dialog.part("review").onPress(() -> go(Route.REVIEW));
        draw();
    }

    private void go(Route route) {
        new Dialog(dialog).close();
        Route.go(route.link(game));
    }

    private void draw() {
        String text = dialog.part("field").value();
        Reading reading = Notation.read(text);
        boolean ambiguous = reading instanceof Reading.Moves moves && moves.mayCountFromZero() && !text.isBlank();
        if (ambiguous && dialog.part("from-zero").isChecked()) {
            reading = Notation.readFromZero(text);
        }
        game = reading instanceof Reading.Found found ? found.game() : Game.NEW;
        preview.show(Scene.of(game));
        dialog.part("counting").show(ambiguous);
        dialog.part("message")
                .flag("data-warning", reading instanceof Refusal)
                .text(text.isBlank() ? "" : AnalysisWords.pasted(reading));
        dialog.part("analyse").enable(reading instanceof Reading.Found && !text.isBlank());
        dialog.part("review").enable(reading instanceof Reading.Moves && game.length() > 0);
    }
}
