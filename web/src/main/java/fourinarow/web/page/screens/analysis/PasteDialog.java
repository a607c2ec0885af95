package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.engine.rules.Replay;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.analysis.Walk;
import fourinarow.play.board.NotationWords;
import fourinarow.play.board.Scene;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.Optional;

/** Reads a game or a board in any notation, and shows what it read before anything is opened. */
final class PasteDialog {
    private final Page page;
    private final Dialog dialog;
    private final BoardView preview;
    private Address toOpen = Route.ANALYSIS.address("");
    private Address toReview = toOpen;

    private PasteDialog(Screen screen) {
        page = screen.page();
        dialog = screen.dialog("paste");
        preview = new BoardView(dialog.part("preview"));
        dialog.view().on("input", event -> draw());
        dialog.part("analyse").onPress(() -> page.router().go(toOpen));
        dialog.part("review").onPress(() -> page.router().go(toReview));
    }

    static void open(Screen screen) {
        new PasteDialog(screen).draw();
    }

    private void draw() {
        String text = dialog.part("field").value();
        Reading reading = Notation.read(text);
        Optional<OwnLink> link = OwnLink.in(text.trim())
                .filter(own -> !(reading instanceof Refusal refusal) || refusal.cause() == Refusal.Cause.NO_GAME);
        Optional<Walk> linked = link.flatMap(own -> own.walk(page)).or(() -> otherGame(text));
        if (linked.isPresent()) {
            show(linked, AnalysisWords.pasted(linked.get()), false);
            toReview = link.map(OwnLink::address)
                    .filter(own -> own.route() == Route.REVIEW)
                    .orElse(toReview);
        } else if (link.isPresent() && reading instanceof Refusal) {
            drawLinkWithoutGame(link.get());
        } else if (text.trim().isEmpty()) {
            show(Optional.empty(), Message.NONE, false);
        } else {
            drawText(text, reading);
        }
    }

    /** A game that is named on the first line, as in {@code 8x7.4455}. */
    private static Optional<Walk> otherGame(String text) {
        String lines = text.trim() + "\n";
        return Replay.parse(lines.substring(0, lines.indexOf('\n')).trim())
                .filter(game -> !game.rules().isClassic())
                .map(game -> Walk.toEndOf(game, Start.of(game.rules())));
    }

    private void drawLinkWithoutGame(OwnLink link) {
        if (link.isToSavedGame() || !link.toThisSite()) {
            show(Optional.empty(), link.isToSavedGame() ? say("review.not-saved") : say("notation.no-game"), true);
            return;
        }
        show(Optional.empty(), say("analysis.other-screen"), false);
        toOpen = link.address();
        dialog.part("analyse").enable(true).text(say("analysis.open"));
    }

    private void drawText(String text, Reading asWritten) {
        boolean ambiguous = asWritten instanceof Reading.Moves moves && moves.mayCountFromZero();
        Reading reading = ambiguous && dialog.part("from-zero").isChecked() ? Notation.readFromZero(text) : asWritten;
        if (reading instanceof Reading.Found found) {
            Replay game = Replay.of(found.game());
            Walk walk = Walk.toEndOf(game, found instanceof Reading.Board ? new Start(game) : Start.EMPTY);
            show(
                    Optional.of(walk),
                    AnalysisWords.pasted(walk)
                            .then(Notation.swapsColours(text) ? say("analysis.swapped") : Message.NONE),
                    false);
        } else {
            show(Optional.empty(), NotationWords.of((Refusal) reading), true);
        }
        dialog.part("counting").show(ambiguous);
    }

    private void show(Optional<Walk> found, Message message, boolean refused) {
        Walk walk = found.orElse(Walk.toEndOf(Replay.NEW, Start.EMPTY));
        toOpen = Links.analysis(walk);
        toReview = Links.review(walk.line(), walk.start());
        dialog.part("counting").show(false);
        preview.show(Scene.of(walk.line()));
        dialog.part("message").flag("data-warning", refused).text(message);
        dialog.part("analyse").enable(found.isPresent()).text(say("button.analyse"));
        dialog.part("review").enable(walk.start().playedIn(walk.line()) > 0);
    }
}
