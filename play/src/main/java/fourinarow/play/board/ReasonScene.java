package fourinarow.play.board;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Reason.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Side;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** Draws what the coach says: the move, the discs to come, and the threats with their lines. One mark to a cell. */
public final class ReasonScene {
    private final Game game;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private long marked;

    private ReasonScene(Game game) {
        this.game = game;
    }

    /** A tick where the hinted disc would land, and its reason if it has one. */
    public static Scene hint(Game game, Hint hint) {
        ReasonScene drawing = new ReasonScene(game);
        drawing.tick(hint.column());
        hint.reason().ifPresent(drawing::draw);
        return drawing.scene();
    }

    /** The board before a game's last move: a cross on it and a tick on each better one, or else a tick on it. */
    public static Scene choice(Game game, List<Column> better) {
        ReasonScene drawing = new ReasonScene(game.first(game.length() - 1));
        drawing.add(new Mark(game.latest().orElseThrow(), better.isEmpty() ? Mark.Kind.BEST : Mark.Kind.WRONG));
        better.forEach(drawing::tick);
        return drawing.scene();
    }

    /** The reason for a game's last move: after it if the move does harm, and otherwise before it. */
    public static Scene why(Game game, Reason reason) {
        Effect effect = reason.effect();
        boolean good = effect == Effect.MAKES || effect == Effect.STOPS;
        ReasonScene drawing = new ReasonScene(good || effect == Effect.MISSES ? game.first(game.length() - 1) : game);
        // The chance that was missed may run through the very cell that was played.
        if (effect != Effect.MISSES) {
            drawing.add(new Mark(game.latest().orElseThrow(), good ? Mark.Kind.BEST : Mark.Kind.WRONG));
        }
        drawing.draw(reason);
        return drawing.scene();
    }

    private void draw(Reason reason) {
        Side side = reason.side();
        List<Cell> moves = reason.moves();
        boolean endGame = reason.idea() == Idea.WAITING_THREAT || reason.idea() == Idea.ROW_PARITY;
        long discs = game.position().discs(side);
        long first = reason.threats().get(0).bit();
        for (int i = 0; i < moves.size() && !(endGame && Bits.hasFour(discs | first)); i += 2) {
            discs |= moves.get(i).bit();
        }
        for (Cell threat : reason.threats()) {
            add(Mark.threat(threat, side, !endGame ? Message.NONE : BoardWords.parity(threat)));
            lines.addAll(Line.in(discs | threat.bit()));
        }
        for (int i = 0; i < moves.size(); i++) {
            Cell move = moves.get(i);
            if (!endGame) {
                add(Mark.step(move, i % 2 == 0 ? side : side.other(), i + 1));
            } else if (isOnALine(move)) {
                // A whole end game in numbers would bury the point, which is the line that gets built.
                add(new Mark(move, side == Side.RED ? Mark.Kind.RED_STEP : Mark.Kind.YELLOW_STEP));
            }
        }
    }

    private boolean isOnALine(Cell cell) {
        for (Line line : lines) {
            if (line.cells().contains(cell)) {
                return true;
            }
        }
        return false;
    }

    private void tick(Column column) {
        add(new Mark(game.position().landing(column).orElseThrow(), Mark.Kind.BEST));
    }

    private void add(Mark mark) {
        if ((marked & mark.cell().bit()) == 0) {
            marked |= mark.cell().bit();
            marks.add(mark);
        }
    }

    private Scene scene() {
        return new Scene(game, marks, lines);
    }
}
