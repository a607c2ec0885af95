package fourinarow.engine.opponent;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import java.util.LinkedHashMap;
import java.util.Map;

/** The classic solver's own answers, past the {@link Oracle}, for tests to compare with. */
public record Solved(Solver solver) {
    public Forecast solve(Replay game) {
        return Forecast.of(solver.solve(position(game)).value(), game.board());
    }

    public Forecast solve(Replay game, Move move) {
        return Forecast.of(
                solver.solve(position(game), Column.of(move.number())).value(), game.board());
    }

    public Map<Move, Forecast> solveMoves(Replay game) {
        Map<Move, Forecast> moves = new LinkedHashMap<>();
        solver.solveColumns(position(game))
                .forEach((column, score) -> moves.put(Move.drop(column), Forecast.of(score.value(), game.board())));
        return moves;
    }

    private static Position position(Replay game) {
        return game.classic().orElseThrow().position();
    }
}
