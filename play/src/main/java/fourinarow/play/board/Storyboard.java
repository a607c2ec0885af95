package fourinarow.play.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** Draws up the steps of an explanation. The real discs change only by a pop, discs to come stay, and all else lasts one step. */
public final class Storyboard {

    private final List<Step> steps = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    private final List<WinningLine> lines = new ArrayList<>();
    private final List<Scene.Band> bands = new ArrayList<>();
    private Replay real;
    private Replay imagined;
    private boolean dims;

    public Storyboard(Replay real) {
        this.real = real;
        imagined = real;
    }

    /** The game with the discs to come. */
    public Replay imagined() {
        return imagined;
    }

    /** Adds the next move to come. A pop moves the discs, so after one all that has come is shown as real. */
    public Storyboard play(Move move) {
        imagined = imagined.play(move);
        if (!move.isDrop()) {
            real = imagined;
            marks.clear();
            markLast(imagined, Mark.Kind.LOOK);
        }
        lines.addAll(imagined.board().winningLines());
        return this;
    }

    /** Adds the next disc to come, and returns its cell. */
    public Hole drop(Move column) {
        return play(column).imagined.latest().orElseThrow();
    }

    /** Points at a game's last move. */
    public Storyboard markLast(Replay game, Mark.Kind kind) {
        Mark.onLastMove(game, kind).forEach(this::mark);
        return this;
    }

    /** A cell shows only its first mark, and that in place of a disc to come. */
    public Storyboard mark(Mark mark) {
        // A disc that is to be popped must be there to see.
        real = mark.kind() == Mark.Kind.POP ? imagined : real;
        if (marks.stream().noneMatch(other -> other.hole().equals(mark.hole()))) {
            marks.add(mark);
        }
        return this;
    }

    public Storyboard mark(Hole cell, Mark.Kind kind) {
        return mark(new Mark(cell, kind));
    }

    public Storyboard threats(Side side, List<Hole> cells) {
        cells.forEach(cell -> mark(Mark.threat(cell, side, Message.NONE)));
        return this;
    }

    public Storyboard shade(Side side, List<WinningLine> wanted) {
        wanted.forEach(line -> bands.add(new Scene.Band(side, line)));
        return this;
    }

    /** Who gets which of the free cells, when {@code side} follows a plan. */
    public Storyboard share(Side side, Plan plan) {
        List<Hole> line = plan.line().map(WinningLine::holes).orElse(List.of());
        plan.claimed().forEach(cell -> mark(line.contains(cell) ? Mark.prize(cell, side) : Mark.claim(cell, side)));
        return this;
    }

    public Storyboard twins(Plan plan) {
        for (int i = 0; i < plan.twins().size(); i++) {
            mark(new Mark(
                    plan.twins().get(i), Mark.Kind.TWIN, say("reason.twin").with("pair", i / 2 + 1)));
        }
        return this;
    }

    public Storyboard tell(Message text) {
        return tell(Message.NONE, text);
    }

    /** Ends a step. From the first that points at a line, the other discs fade. */
    public Storyboard tell(Message headline, Message text) {
        steps.add(new Step(scene(), headline, text));
        marks.clear();
        lines.clear();
        bands.clear();
        return this;
    }

    /** The step that is being drawn. */
    public Scene scene() {
        for (int number = real.length() + 1; number <= imagined.length(); number++) {
            Hole cell = imagined.first(number).latest().orElseThrow();
            mark(Mark.step(cell, Side.toMoveAfter(number - 1), number - real.length()));
        }
        dims |= !lines.isEmpty() || !bands.isEmpty();
        return new Scene(real, List.copyOf(marks), List.copyOf(lines), List.copyOf(bands), dims, 0);
    }

    public List<Step> steps() {
        return List.copyOf(steps);
    }
}
