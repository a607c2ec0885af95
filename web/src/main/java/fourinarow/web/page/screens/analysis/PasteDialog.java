package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.analysis.Walk;
import fourinarow.play.board.Scene;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Router;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.board.BoardView;

/** Reads a game or a board in any notation, and shows what it read before anything is opened. */
final class PasteDialog {
    private final Dialog dialog;
    private final BoardView preview;
    private Walk walk = Walk.toEndOf(Game.NEW, Start.EMPTY);

    private PasteDialog(Screen screen) {
        Router router = screen.page().router();
        dialog = screen.dialog("paste");
        preview = new BoardView(dialog.part("preview"));
        dialog.view().on("input", event -> draw());
        dialog.part("analyse").onPress(() -> router.go(Links.analysis(walk)));
        dialog.part("review").onPress(() -> router.go(Route.REVIEW.address(walk.shown())));
    }

    static void open(Screen screen) {
        new PasteDialog(screen).draw();
    }

    private void draw() {
        String text = dialog.part("field").value();
        boolean blank = text.trim().isEmpty();
        Reading reading = Notation.read(text);
        boolean ambiguous = reading instanceof Reading.Moves moves && moves.mayCountFromZero() && !blank;
        if (ambiguous && dialog.part("from-zero").isChecked()) {
            reading = Notation.readFromZero(text);
        }
        Game game = reading instanceof Reading.Found found ? found.game() : Game.NEW;
        walk = Walk.toEndOf(game, reading instanceof Reading.Board ? new Start(game) : Start.EMPTY);
        Message swap = Notation.swapsColours(text) ? say("analysis.swapped") : Message.NONE;

        preview.show(Scene.of(game));
        dialog.part("counting").show(ambiguous);
        dialog.part("message")
                .flag("data-warning", reading instanceof Refusal)
                .text(blank ? Message.NONE : AnalysisWords.pasted(reading).then(swap));
        dialog.part("analyse").enable(reading instanceof Reading.Found && !blank);
        dialog.part("review").enable(walk.isPastStart());
    }
}
