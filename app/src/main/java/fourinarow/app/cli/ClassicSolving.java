package fourinarow.app.cli;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Fate;
import fourinarow.engine.solver.FateRange;
import fourinarow.engine.solver.Solver;
import java.util.LinkedHashMap;
import java.util.Map;

/** The classic game is always solved to the end. */
record ClassicSolving(Solver solver) implements Solving {
    @Override
    public Solution solve(Replay game, boolean weak, boolean allMoves) {
        Position position = game.classic().orElseThrow().position();
        if (!allMoves) {
            return new Solution(
                    game, weak, range(weak ? sign(position, position) : solver.solve(position), position), Map.of());
        }
        Map<Move, FateRange> moves = new LinkedHashMap<>();
        for (Column column : position.legalMoves()) {
            Score score = weak ? sign(position.play(column), position) : solver.solve(position, column);
            moves.put(Move.drop(column), range(score, position));
        }
        return Solution.ofMoves(game, weak, moves);
    }

    @Override
    public Solving sibling() {
        return new ClassicSolving(solver.sibling());
    }

    private Score sign(Position position, Position seenFrom) {
        Outcome outcome = position.outcome().orElseGet(() -> solver.solveWeakly(position));
        return outcome.winner()
                .map(side -> new Score(side == seenFrom.toMove() ? 1 : -1))
                .orElse(Score.DRAW);
    }

    private static FateRange range(Score score, Position position) {
        int turns = score.distance(position);
        Fate fate = score.isWin() ? Fate.winIn(turns) : score.isLoss() ? Fate.lossIn(turns) : Fate.DRAW;
        return new FateRange(fate, fate);
    }
}
