package fourinarow.engine.opponent;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Score;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import java.util.List;
import java.util.Optional;

/** Exact answers about an unfinished game of any rules, all out of one budget. Each is empty once that has run out. */
public final class Oracle {
    private final Solver solver;
    private long budget;
    private long nodesBefore;

    public Oracle(Solver solver) {
        this.solver = solver;
    }

    /** Starts a new budget. */
    public Oracle within(long nodes) {
        budget = nodes;
        nodesBefore = solver.nodes();
        return this;
    }

    public Optional<Forecast> forecast(Replay game) {
        return game.classic()
                .flatMap(classic -> solver.solve(classic.position(), left()))
                .map(score -> Forecast.of(score.value(), game.board()));
    }

    /** For the side that makes the move. */
    public Optional<Forecast> forecast(Replay game, Move move) {
        Replay next = game.play(move);
        return next.isOver() ? Optional.of(ending(next)) : forecast(next).map(Forecast::beforeMove);
    }

    /** The first move of {@code preference}, which holds all that are legal, that keeps the exact forecast. */
    public Optional<Move> bestMove(Replay game, List<Move> preference) {
        return forecast(game).flatMap(best -> {
            for (Move move : preference) {
                Optional<Boolean> keeps = keepsForecast(game, move, best);
                if (keeps.orElse(true)) {
                    return keeps.map(kept -> move);
                }
            }
            throw new IllegalStateException("no move keeps the forecast");
        });
    }

    /** Whether a move is as good as the {@code best}. */
    public Optional<Boolean> keepsForecast(Replay game, Move move, Forecast best) {
        return reaches(game, move, best.score(game.board()));
    }

    /** Whether a move keeps the win or the draw that is the {@code best}, however long it takes. */
    public Optional<Boolean> keepsResult(Replay game, Move move, Forecast best) {
        return reaches(game, move, best.sign());
    }

    private Optional<Boolean> reaches(Replay game, Move move, int target) {
        Replay next = game.play(move);
        if (next.isOver()) {
            return Optional.of(ending(next).score(game.board()) >= target);
        }
        // The least that the other side must reach to take it away.
        return next.classic()
                .flatMap(classic -> solver.reaches(classic.position(), new Score(1 - target), left()))
                .map(reached -> !reached);
    }

    /** For the side whose move ended the game. */
    private static Forecast ending(Replay game) {
        Outcome outcome = game.outcome().orElseThrow();
        if (outcome == Outcome.DRAW) {
            return Forecast.DRAW;
        }
        return outcome == Outcome.winFor(game.board().toMove()) ? Forecast.lossIn(0) : Forecast.winIn(1);
    }

    private long left() {
        return Math.max(0, budget - (solver.nodes() - nodesBefore));
    }
}
