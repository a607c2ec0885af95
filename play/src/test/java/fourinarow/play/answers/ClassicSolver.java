package fourinarow.play.answers;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import java.util.List;

/** The public solver, asked about a classic {@link Board}: a check on the coach that does not go through it. */
public final class ClassicSolver {
    public static final Solver SOLVER = new Solver(32, BundledBook.load());

    private ClassicSolver() {}

    public static Forecast solve(Board board) {
        return Forecast.of(SOLVER.solve(position(board)).value(), board);
    }

    public static Forecast solve(Board board, Move move) {
        return Forecast.of(
                SOLVER.solve(position(board), Column.of(move.number())).value(), board);
    }

    /** For each legal move, from the left. */
    public static List<Forecast> solveColumns(Board board) {
        return board.legalMoves().stream().map(move -> solve(board, move)).toList();
    }

    public static Outcome solveWeakly(Board board) {
        return SOLVER.solveWeakly(position(board));
    }

    public static Position position(Board board) {
        return ((Reading.Found) Notation.read(board.toString())).game().position();
    }
}
