package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Side;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** The board before an error, with a cross on the move, ticks on better ones, and the line that they cut if they do. */
public record BetterMove(JudgedMove move, List<Column> columns) {
    public Scene scene() {
        Storyboard board = new Storyboard(move.before());
        cells().forEach(cell -> board.mark(cell, Mark.Kind.BEST));
        return board.mark(move.game().latest().orElseThrow(), Mark.Kind.WRONG)
                .shade(move.side().other(), cut().map(List::of).orElse(List.of()))
                .scene();
    }

    public Message headline() {
        return columns.size() == 1
                ? say("chances.better").with("column", columns.get(0)).with("cuts", cut().isPresent())
                : say("moment.better").with("columns", columns);
    }

    /** A line of the other side's that the steps before have shown, and that every better column lands in. */
    private Optional<Line> cut() {
        Side other = move.side().other();
        return move
                .reason()
                .filter(reason -> reason.proof().side() == other)
                .map(reason -> Formation.of(move.before().position(), other, ProofLine.lines(move.game(), reason))
                        .lines())
                .or(() -> move.fall()
                        .flatMap(Chances::picture)
                        .filter(picture -> picture.owner() == other)
                        .map(picture -> List.of(picture.line())))
                .orElse(List.of())
                .stream()
                .filter(line -> line.cells().containsAll(cells()))
                .findFirst();
    }

    private List<Cell> cells() {
        return columns.stream()
                .map(column -> move.before().position().landing(column).orElseThrow())
                .toList();
    }
}
