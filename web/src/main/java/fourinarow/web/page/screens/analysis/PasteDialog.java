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
import fourinarow.play.study.Misreading;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyReader;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.TextFiles;
import fourinarow.web.page.widgets.NamedStudy;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a game, a board or a study in any notation, and shows what it read before anything is opened. */
final class PasteDialog {
    /** A study's most characters, at UTF-8's most bytes for each. */
    private static final int MOST_BYTES = 3 * Study.MOST_CHARACTERS;

    private final Page page;
    private final Dialog dialog;
    private final BoardView preview;
    private final Optional<Study> inHand;
    private Address toOpen = Route.ANALYSIS.address("");
    private Address toReview = toOpen;
    private Optional<Study> study = Optional.empty();

    private PasteDialog(Screen screen, Optional<Study> inHand, Consumer<Study> joined) {
        this.inHand = inHand;
        page = screen.page();
        dialog = screen.dialog("paste");
        preview = new BoardView(dialog.part("preview"));
        dialog.view().on("input", event -> draw());
        dialog.part("analyse")
                .onPress(() -> page.router()
                        .go(study.filter(Study::hasWork)
                                .map(page.studies()::add)
                                .map(NamedStudy::saved)
                                .orElse(toOpen)));
        dialog.part("join").onPress(() -> {
            dialog.close();
            both().ifPresent(joined);
        });
        dialog.part("choose").onPress(() -> TextFiles.choose(dialog.part("file")));
        TextFiles.onChosen(
                dialog.part("file"),
                MOST_BYTES,
                this::opened,
                () -> show(Optional.empty(), StudyWords.tooLarge(), true),
                () -> show(Optional.empty(), say("studies.file-unreadable"), true));
        dialog.part("review").onPress(() -> page.router().go(toReview));
    }

    /** {@code joined} gets the study in hand with the pasted moves added, if the player asks for that. */
    static void open(Screen screen, Optional<Study> inHand, Consumer<Study> joined) {
        new PasteDialog(screen, inHand, joined).draw();
    }

    private void opened(String text) {
        // What the browser puts for bytes that it cannot read, or finds in a file that is no text.
        if (text.contains("\uFFFD") || text.contains("\0")) {
            show(Optional.empty(), say("studies.file-unreadable"), true);
        } else {
            dialog.part("field").value(text);
            draw();
        }
    }

    private void draw() {
        String text = dialog.part("field").value();
        try {
            Optional<Study> found = studyIn(text);
            if (found.isPresent()) {
                Walk walk = Walk.in(found.get(), List.of());
                show(Optional.of(walk.to(walk.line())), AnalysisWords.pasted(walk), false);
            } else {
                drawGame(text);
            }
        } catch (Misreading unreadable) {
            show(Optional.empty(), unreadable.words(), true);
        }
    }

    private Optional<Study> studyIn(String text) throws Misreading {
        if (StudyReader.isStudy(text)) {
            return Optional.of(StudyReader.read(text));
        }
        int link = text.indexOf("?");
        Address address = Address.of(link < 0 ? "" : text.substring(link).trim());
        return address.route() == Route.GAME
                ? Optional.empty()
                : NamedStudy.at(address, page).map(NamedStudy::study);
    }

    private void drawGame(String text) {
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
        study = found.map(Walk::study);
        dialog.part("join").show(both().isPresent());
        dialog.part("counting").show(false);
        preview.show(Scene.of(walk.line()));
        dialog.part("message").flag("data-warning", refused).text(message);
        dialog.part("analyse").enable(found.isPresent()).text(say("button.analyse"));
        dialog.part("review").enable(walk.start().playedIn(walk.line()) > 0);
    }

    private Optional<Study> both() {
        return inHand.filter(Study::hasWork).flatMap(own -> study.flatMap(own::joined));
    }
}
