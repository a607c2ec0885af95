package fourinarow.engine.opponent;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.BoardSolver;
import fourinarow.engine.solver.Fate;
import fourinarow.engine.solver.FateRange;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Either solver, in the words of the {@link Oracle}. */
interface ExactSolver {
    Rules rules();

    long nodes();

    Optional<Forecast> forecast(Replay game, long budget);

    /** Whether a move that does not end the game keeps the target or better. If not {@code inTime}, only its sign counts. */
    Optional<Boolean> keeps(Replay game, Move move, Forecast target, boolean inTime, long budget);

    /** The moves that are left by what can be proved short of the exact forecast. */
    List<Move> hopeful(Replay game, long budget);

    record Classic(Solver solver) implements ExactSolver {
        @Override
        public Rules rules() {
            return Rules.CLASSIC;
        }

        @Override
        public long nodes() {
            return solver.nodes();
        }

        @Override
        public Optional<Forecast> forecast(Replay game, long budget) {
            return solver.solve(position(game), budget).map(score -> Forecast.of(score.value(), game.board()));
        }

        @Override
        public Optional<Boolean> keeps(Replay game, Move move, Forecast target, boolean inTime, long budget) {
            // The least that the other side must reach to take it away.
            Score refutation = new Score(1 - (inTime ? target.score(game.board()) : target.sign()));
            return solver.reaches(position(game.play(move)), refutation, budget).map(reached -> !reached);
        }

        /** This solver tells all or nothing. */
        @Override
        public List<Move> hopeful(Replay game, long budget) {
            return game.board().legalMoves();
        }

        private static Position position(Replay game) {
            return game.classic().orElseThrow().position();
        }
    }

    record Other(BoardSolver solver) implements ExactSolver {
        @Override
        public Rules rules() {
            return solver.rules();
        }

        @Override
        public long nodes() {
            return solver.nodes();
        }

        @Override
        public Optional<Forecast> forecast(Replay game, long budget) {
            return solver.solve(game.board(), budget).exact().map(fate -> new Forecast(fate.sign(), fate.turns()));
        }

        @Override
        public Optional<Boolean> keeps(Replay game, Move move, Forecast target, boolean inTime, long budget) {
            int turns = inTime ? Math.max(1, target.distance()) : Fate.MAX_TURNS;
            Fate fate = target.isWin() ? Fate.winIn(turns) : target.isLoss() ? Fate.lossIn(turns) : Fate.DRAW;
            return solver.reaches(game.board(), move, fate, budget);
        }

        /** The soonest proved wins; or else those not proved to lose; or else the losses that may be the latest. */
        @Override
        public List<Move> hopeful(Replay game, long budget) {
            Map<Move, FateRange> fates = solver.solveMoves(game.board(), budget);
            Fate sure = Collections.max(
                    fates.values().stream().map(FateRange::atLeast).toList());
            Fate hope = Collections.max(
                    fates.values().stream().map(FateRange::atMost).toList());
            List<Move> moves = new ArrayList<>();
            fates.forEach((move, fate) -> {
                boolean left = sure.isWin()
                        ? fate.atLeast().equals(sure)
                        : hope.isLoss()
                                ? fate.atMost().equals(hope)
                                : !fate.atMost().isLoss();
                if (left) {
                    moves.add(move);
                }
            });
            return moves;
        }
    }
}
