package fourinarow.play.puzzle;

import fourinarow.engine.game.Game;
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

/** What the board shows of an attempt, and what is said to it. */
public final class PuzzleSteps {
    private PuzzleSteps() {}

    /** A hint, a wrong move and a solution are explained step by step. All else is one step. */
    public static List<Step> of(Series series, Attempt attempt) {
        Game game = attempt.game();
        Message advice =
                attempt.weighed().map(ChancesSteps::trial).orElseGet(() -> PuzzleWords.advice(series, attempt));
        return attempt.hint()
                .map(hint -> HintSteps.of(game, hint))
                .or(() -> attempt.harm().or(attempt::merit).map(reason -> ReasonSteps.of(game, reason)))
                .or(() -> attempt.refutation()
                        .map(line -> LineSteps.follow(crossed(game).tell(advice), line)
                                .steps()))
                .orElse(List.of(new Step(
                        attempt.stage() == Attempt.Stage.WRONG ? crossed(game).scene() : Scene.of(game), advice)));
    }

    private static Storyboard crossed(Game game) {
        return new Storyboard(game).mark(game.latest().orElseThrow(), Mark.Kind.WRONG);
    }
}
