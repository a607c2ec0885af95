package fourinarow.play.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Draws what the coach says: the move, the discs to come, and the threats with their lines. One mark to a cell. */
public final class ReasonScene {
    private final Game game;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final Set<Cell> marked = new HashSet<>();

    private ReasonScene(Game game) {
        this.game = game;
    }

    /** A tick where the hinted disc would land, and its reason if it has one. */
    public static Scene hint(Game game, Hint hint) {
        ReasonScene drawing = new ReasonScene(game);
        drawing.tick(hint.column());
        hint.reason().ifPresent(reason -> drawing.draw(game.play(hint.column()), reason));
        return drawing.scene();
    }

    /** Where to look: rings on the discs of the lines that matter, or else on the cells of three columns. */
    public static Scene nudge(Game game, Hint hint) {
        ReasonScene drawing = new ReasonScene(game);
        Position position = game.position();
        List<Cell> cells = new ArrayList<>();
        hint.reason()
                .ifPresent(reason ->
                        ProofLine.lines(game.play(hint.column()), reason).forEach(line -> cells.addAll(line.cells())));
        cells.removeIf(cell -> position.at(cell).isEmpty());
        if (cells.isEmpty()) {
            around(hint.column()).forEach(column -> position.landing(column).ifPresent(cells::add));
        }
        cells.forEach(cell -> drawing.add(new Mark(cell, Mark.Kind.LOOK)));
        return drawing.scene();
    }

    /** The left, middle or right three columns. */
    public static List<Column> around(Column column) {
        int first = column.index() < 2 ? 0 : column.index() > 4 ? 4 : 2;
        return Column.ALL.subList(first, first + 3);
    }

    /** The board before a game's last move: a cross on it and a tick on each better one, or else a tick on it. */
    public static Scene choice(Game game, List<Column> better) {
        ReasonScene drawing = new ReasonScene(game.first(game.length() - 1));
        drawing.add(new Mark(game.latest().orElseThrow(), better.isEmpty() ? Mark.Kind.BEST : Mark.Kind.WRONG));
        better.forEach(drawing::tick);
        return drawing.scene();
    }

    /** The reason for a game's last move, on the board that it starts from. */
    public static Scene why(Game game, Reason reason) {
        Effect effect = reason.effect();
        ReasonScene drawing = new ReasonScene(ProofLine.start(game, reason));
        // The chance that was missed may run through the very cell that was played.
        if (effect != Effect.MISSES && effect != Effect.CANNOT_STOP) {
            drawing.add(new Mark(game.latest().orElseThrow(), effect.followsMove() ? Mark.Kind.WRONG : Mark.Kind.BEST));
        }
        drawing.draw(game, reason);
        return drawing.scene();
    }

    /** Who gets which of the cells that are still free, when {@code side} follows a plan. */
    public static Scene plan(Game game, Side side, Plan plan) {
        ReasonScene drawing = new ReasonScene(game);
        plan.line().ifPresent(drawing.lines::add);
        drawing.share(side, plan);
        return drawing.scene().remainingAt(game);
    }

    private void draw(Game moved, Reason reason) {
        Proof proof = reason.proof();
        Side side = proof.side();
        lines.addAll(ProofLine.lines(moved, reason));
        if (proof.idea() != Proof.Idea.ANSWER_ON_TOP) {
            proof.threats().forEach(threat -> add(Mark.threat(threat, side, Message.NONE)));
        }
        List<Cell> count = ProofLine.count(moved, reason);
        List<Cell> numbered = new ArrayList<>(proof.moves());
        numbered.addAll(count);
        for (int i = 0; i < numbered.size(); i++) {
            add(Mark.step(numbered.get(i), i % 2 == 0 ? side : side.other(), i + 1));
        }
        if (count.isEmpty()) {
            proof.plan().ifPresent(plan -> share(side, plan));
        }
    }

    private void share(Side side, Plan plan) {
        for (int i = 0; i < plan.twins().size(); i++) {
            add(new Mark(plan.twins().get(i), Mark.Kind.TWIN, say("reason.twin").with("pair", i / 2 + 1)));
        }
        List<Cell> line = plan.line().map(Line::cells).orElse(List.of());
        plan.claimed().forEach(cell -> add(line.contains(cell) ? Mark.prize(cell, side) : Mark.claim(cell, side)));
    }

    private void tick(Column column) {
        add(new Mark(game.position().landing(column).orElseThrow(), Mark.Kind.BEST));
    }

    private void add(Mark mark) {
        if (marked.add(mark.cell())) {
            marks.add(mark);
        }
    }

    private Scene scene() {
        return new Scene(game, marks, lines);
    }
}
