package fourinarow.app.cli;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.BoardSolver;
import fourinarow.engine.solver.FateRange;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A search of another game may never end, so it goes on in laps until its time is up.
 *
 * @param limit for one position; zero for none
 * @param progress hears after each lap how far it has come
 */
record LimitedSolving(BoardSolver solver, Duration limit, Consumer<String> progress) implements Solving {
    /** Under a second of work. */
    private static final long LAP_NODES = 500_000;

    @Override
    public Solution solve(Replay game, boolean weak, boolean allMoves) {
        long start = System.nanoTime();
        while (true) {
            long before = solver.nodes();
            Solution solution = lap(game, weak, allMoves);
            Duration spent = Duration.ofNanos(System.nanoTime() - start);
            boolean canGoOn = solver.nodes() - before == LAP_NODES && (limit.isZero() || spent.compareTo(limit) < 0);
            if (solution.isProved() || !canGoOn) {
                return solution;
            }
            FateRange range = solution.range();
            progress.accept("Solving: " + spent.toSeconds() + (limit.isZero() ? "" : " of " + limit.toSeconds())
                    + " s, from a " + range.atLeast() + " to a " + range.atMost());
        }
    }

    @Override
    public Solving sibling() {
        return new LimitedSolving(solver.sibling(), limit, progress);
    }

    private Solution lap(Replay game, boolean weak, boolean allMoves) {
        Board board = game.board();
        if (allMoves) {
            return Solution.ofMoves(
                    game, weak, weak ? solver.solveMovesWeakly(board, LAP_NODES) : solver.solveMoves(board, LAP_NODES));
        }
        return new Solution(
                game, weak, weak ? solver.solveWeakly(board, LAP_NODES) : solver.solve(board, LAP_NODES), Map.of());
    }
}
