package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** The board before an error, with a cross on the move, ticks on better ones, and the line that they cut if they do. */
public record BetterMove(JudgedMove move, List<Move> columns) {
    /** Only the simplest kind of move is named: taking the draw, or else drops. */
    public BetterMove {
        List<Move> drops = columns.stream().filter(Move::isDrop).toList();
        columns = columns.contains(Move.DRAW) ? List.of(Move.DRAW) : drops.isEmpty() ? columns : drops;
    }

    public Scene scene() {
        Storyboard board = new Storyboard(move.before());
        columns.forEach(better -> board.markLast(move.before().play(better), Mark.Kind.BEST));
        return board.markLast(move.game(), Mark.Kind.WRONG)
                .shade(move.side().other(), cut().map(List::of).orElse(List.of()))
                .scene();
    }

    public Message headline() {
        return columns.equals(List.of(Move.DRAW))
                ? say("pop.better-draw")
                : columns.size() == 1
                        ? say("chances.better").with("column", columns.get(0)).with("cuts", cut().isPresent())
                        : say("moment.better").with("columns", columns);
    }

    /** A line of the other side's that the steps before have shown, and that every better column lands in. */
    private Optional<WinningLine> cut() {
        Side other = move.side().other();
        return move
                .reason()
                .filter(reason -> reason.proof().side() == other)
                .map(reason -> Formation.of(move.before().board(), other, ProofLine.lines(move.game(), reason))
                        .lines())
                .or(() -> move.fall()
                        .flatMap(Chances::picture)
                        .filter(picture -> picture.owner() == other)
                        .map(picture -> List.of(picture.line())))
                .orElse(List.of())
                .stream()
                .filter(line -> columns.stream()
                        .allMatch(better -> move.before()
                                .play(better)
                                .latest()
                                .filter(line.holes()::contains)
                                .isPresent()))
                .findFirst();
    }
}
