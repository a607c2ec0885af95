package fourinarow.play.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.ReasonSteps;
import fourinarow.play.coach.Shape;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a moment of a game is told, in the page and on the command line. An error keeps the better move for its last step. */
public final class MomentSteps {
    private MomentSteps() {}

    public static List<Step> of(Moment moment, Story story, Game whole) {
        JudgedMove move = moment.move();
        return switch (moment.role()) {
            case ERROR -> error(move);
            case WINNING_THREAT -> winningThreat(move, whole);
            case BEST_MOVE -> endingWith(reason(move), say("moment.hard-to-find"));
            case FORCED_WIN ->
                endingWith(
                        reason(move),
                        story.builtAt()
                                .filter(built -> built.number() < move.number())
                                .map(built -> say("moment.built-at").with("move", built.number()))
                                .orElse(Message.NONE));
        };
    }

    /** A move as it was played, with nothing drawn but a cross if it was an error. */
    static List<Step> plain(JudgedMove move, Message text) {
        Mark cross = new Mark(move.game().latest().orElseThrow(), Mark.Kind.WRONG);
        return List.of(new Step(Scene.of(move.game()).with(move.isError() ? List.of(cross) : List.of()), text));
    }

    private static List<Step> error(JudgedMove move) {
        if (move.explanation().isEmpty() || move.judgement().isEmpty()) {
            return plain(move, Message.NONE);
        } else if (!move.isError()) {
            return plain(move, CoachWords.judgement(move).then(CoachWords.better(move)));
        }
        boolean remembered = move.kind().equals(Optional.of(ErrorKind.OPENING));
        List<Step> steps = new ArrayList<>(
                move.reason().isPresent() && !remembered ? reason(move) : plain(move, MomentWords.beyondSight(move)));
        if (!remembered && (move.missedAChance() || move.oversight().equals(Optional.of(Oversight.MISSED_BLOCK)))) {
            return endingWith(steps, MomentWords.anyway(move));
        }
        Storyboard board =
                new Storyboard(move.before()).mark(move.game().latest().orElseThrow(), Mark.Kind.WRONG);
        move.better()
                .forEach(column ->
                        board.mark(move.before().position().landing(column).orElseThrow(), Mark.Kind.BEST));
        steps.add(
                new Step(board.scene(), say("moment.better").with("columns", move.better()), MomentWords.better(move)));
        return steps;
    }

    private static List<Step> winningThreat(JudgedMove move, Game whole) {
        Cell last = whole.latest().orElseThrow();
        List<Line> lines = Shape.completedBy(move.game().position(), move.side(), last);
        return new Storyboard(move.game())
                .threats(move.side(), List.of(last))
                .shade(move.side(), lines)
                .tell(say("moment.threat")
                        .with("direction", BoardWords.direction(lines.get(0)))
                        .with("move", whole.length()))
                .steps();
    }

    private static List<Step> reason(JudgedMove move) {
        return ReasonSteps.of(move.game(), move.reason().orElseThrow());
    }

    private static List<Step> endingWith(List<Step> steps, Message more) {
        List<Step> all = new ArrayList<>(steps);
        Step last = all.remove(all.size() - 1);
        all.add(new Step(last.scene(), last.headline(), last.text().then(more)));
        return all;
    }
}
