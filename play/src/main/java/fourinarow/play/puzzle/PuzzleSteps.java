package fourinarow.play.puzzle;

import fourinarow.engine.rules.Replay;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.coach.ChancesSteps;
import fourinarow.play.coach.HintSteps;
import fourinarow.play.coach.LineSteps;
import fourinarow.play.coach.ReasonSteps;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** What the board shows of an attempt, and what is said to it. */
public final class PuzzleSteps {
    private PuzzleSteps() {}

    /** A hint, a wrong move and a solution are explained step by step. All else is one step. */
    public static List<Step> of(Series series, Attempt attempt) {
        Replay game = attempt.game();
        Message advice =
                attempt.weighed().map(ChancesSteps::trial).orElseGet(() -> PuzzleWords.advice(series, attempt));
        return attempt.hint()
                .map(hint -> HintSteps.of(game, hint))
                .or(() -> proof(attempt))
                .or(() -> attempt.refutation()
                        .map(line -> LineSteps.follow(crossed(game).tell(advice), line)
                                .steps()))
                .orElse(List.of(new Step(board(attempt), advice)));
    }

    /** With no explanation: only a wrong disc is crossed. */
    public static Scene board(Attempt attempt) {
        return attempt.stage() == Attempt.Stage.WRONG ? crossed(attempt.game()).scene() : Scene.of(attempt.game());
    }

    /** Why a move is wrong or solves the puzzle, where the coach has proved it. */
    public static Optional<List<Step>> proof(Attempt attempt) {
        return attempt.harm().or(attempt::merit).map(reason -> ReasonSteps.of(attempt.game(), reason));
    }

    private static Storyboard crossed(Replay game) {
        return new Storyboard(game).markLast(game, Mark.Kind.WRONG);
    }
}
