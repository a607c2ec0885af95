package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Replay;
import fourinarow.play.analysis.Walk;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Remark;
import fourinarow.play.study.Sign;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.board.CellGrid;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The tools for the move in hand: its note, sign and marked cells, and promoting or deleting its line. */
final class RemarkEditor {
    private final Screen screen;
    private final View root;
    private final View note;
    private final Consumer<UnaryOperator<Walk>> edit;
    private final Map<Sign, View> signs = new HashMap<>();
    private Optional<CellGrid> cells = Optional.empty();
    private Optional<Replay> noted = Optional.empty();
    private boolean marking;
    private boolean atMove;

    /** Its switch goes at the end of {@code buttons}. */
    RemarkEditor(Screen screen, View buttons, Consumer<UnaryOperator<Walk>> edit) {
        this.screen = screen;
        this.edit = edit;
        buttons.add(View.create("edit"));
        root = screen.part("editor");
        note = root.part("field");
        note.on("input", event -> remark(remark -> remark.withNote(note.value())));
        note.on("keydown", event -> {
            if (event.getKey().equals("Escape")) {
                screen.root().focus();
            }
        });
        for (Sign sign : Sign.values()) {
            if (sign != Sign.NONE) {
                View button = root.part("signs").add(View.create("sign")).text(sign.text());
                button.set("aria-label", StudyWords.sign(sign)).set("title", StudyWords.sign(sign));
                button.onPress(() -> toggle(sign));
                signs.put(sign, button);
            }
        }
        root.part("mark").onPress(() -> {
            marking = !marking;
            screen.update();
        });
        root.part("promote").onPress(() -> edit.accept(Walk::promote));
        root.part("delete").onPress(this::delete);
        screen.part("undelete").onPress(() -> {
            edit.accept(Walk::undelete);
            screen.focus(screen.root());
        });
        screen.onKey(event -> {
            if (atMove && event.getKey().equals("Delete")) {
                delete();
            } else if (atMove && !event.getKey().isEmpty() && !event.isDefaultPrevented()) {
                Sign.of(event.getKey()).ifPresent(this::toggle);
            }
        });
    }

    boolean isMarking() {
        return marking;
    }

    boolean isTyping() {
        return note.closest("textarea:focus").isPresent();
    }

    void show(Walk walk, boolean shown) {
        Remark remark = walk.here().remark();
        marking &= shown;
        atMove = walk.isPastStart();
        screen.part("deleted").show(!walk.cuts().isEmpty());
        drawCells(walk, remark);
        root.show(shown);
        if (!shown) {
            return;
        }
        // The field keeps the space after a word, which a note does not.
        if (!noted.equals(Optional.of(walk.shown()))
                || !remark.withNote(note.value()).equals(remark)) {
            note.value(remark.note());
        }
        noted = Optional.of(walk.shown());
        Message label = walk.isPastStart()
                ? say("studies.note-on").with("move", StudyWords.move(walk.shown()))
                : say("studies.note-first");
        note.set("placeholder", label).set("aria-label", label);
        signs.forEach((sign, button) -> button.enable(walk.isPastStart()).set("aria-pressed", remark.sign() == sign));
        root.part("mark").set("aria-pressed", marking);
        Message about = marking
                ? say("studies.marking")
                : remark.sign() == Sign.NONE ? Message.NONE : StudyWords.sign(remark.sign());
        root.part("about").show(!about.isNone()).text(about);
        root.part("promote").enable(walk.isOnSideLine());
        root.part("delete").enable(walk.isPastStart());
    }

    private void drawCells(Walk walk, Remark remark) {
        if (marking != cells.isPresent()) {
            cells.ifPresent(CellGrid::remove);
            cells = marking
                    ? Optional.of(new CellGrid(screen, walk.line().rules(), cell -> remark(now -> now.toggle(cell))))
                    : Optional.empty();
            cells.ifPresent(CellGrid::focus);
        }
        Board board = walk.shown().board();
        cells.ifPresent(grid ->
                grid.draw((cell, button) -> button.set("aria-label", BoardWords.hole(cell, board.at(cell)))
                        .set("aria-pressed", remark.marks().contains(cell))));
    }

    private void toggle(Sign sign) {
        remark(remark -> remark.withSign(remark.sign() == sign ? Sign.NONE : sign));
    }

    private void delete() {
        edit.accept(Walk::delete);
        screen.announce(say("studies.line-deleted"));
    }

    private void remark(UnaryOperator<Remark> change) {
        edit.accept(walk -> walk.remark(change));
    }
}
