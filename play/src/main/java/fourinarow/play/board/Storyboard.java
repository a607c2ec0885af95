package fourinarow.play.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Side;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** Draws up the steps of an explanation. The real discs never change, discs to come stay, and all else lasts one step. */
public final class Storyboard {
    private final Game real;
    private final List<Step> steps = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final List<Scene.Band> bands = new ArrayList<>();
    private Game imagined;
    private boolean dims;

    public Storyboard(Game real) {
        this.real = real;
        imagined = real;
    }

    /** The game with the discs to come. */
    public Game imagined() {
        return imagined;
    }

    /** Adds the next disc to come, and returns its cell. */
    public Cell drop(Column column) {
        imagined = imagined.play(column);
        lines.addAll(imagined.position().winningLines());
        return imagined.latest().orElseThrow();
    }

    /** A cell shows only its first mark, and that in place of a disc to come. */
    public Storyboard mark(Mark mark) {
        if (marks.stream().noneMatch(other -> other.cell().equals(mark.cell()))) {
            marks.add(mark);
        }
        return this;
    }

    public Storyboard mark(Cell cell, Mark.Kind kind) {
        return mark(new Mark(cell, kind));
    }

    public Storyboard threats(Side side, List<Cell> cells) {
        cells.forEach(cell -> mark(Mark.threat(cell, side, Message.NONE)));
        return this;
    }

    public Storyboard shade(Side side, List<Line> wanted) {
        wanted.forEach(line -> bands.add(new Scene.Band(side, line)));
        return this;
    }

    /** Who gets which of the free cells, when {@code side} follows a plan. */
    public Storyboard share(Side side, Plan plan) {
        List<Cell> line = plan.line().map(Line::cells).orElse(List.of());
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
            Cell cell = imagined.first(number).latest().orElseThrow();
            mark(Mark.step(cell, Side.toMoveAfter(number - 1), number - real.length()));
        }
        dims |= !lines.isEmpty() || !bands.isEmpty();
        return new Scene(real, List.copyOf(marks), List.copyOf(lines), List.copyOf(bands), dims, 0);
    }

    public List<Step> steps() {
        return List.copyOf(steps);
    }
}
