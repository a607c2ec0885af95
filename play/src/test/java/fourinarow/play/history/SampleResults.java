package fourinarow.play.history;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import java.util.Optional;

/** Results for tests that need some. */
public final class SampleResults {
    private SampleResults() {}

    /** The player is red. */
    public static Result against(Rung rung, String id, long at, Outcome outcome) {
        return of(new Players.Computer(rung, Side.RED), id, at, "4455667", outcome);
    }

    public static Result of(Players players, String id, long at, String moves, Outcome outcome) {
        return new Result(
                id, at, players, Start.EMPTY, Replay.of(moves), new Result.Finish(outcome, Optional.empty(), false));
    }
}
