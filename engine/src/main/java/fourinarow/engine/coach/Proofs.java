package fourinarow.engine.coach;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The solver's answers, all out of one budget. Each is empty once that has run out. */
final class Proofs {
    static final List<Column> CENTRE_FIRST =
            List.of(Column.D, Column.C, Column.E, Column.B, Column.F, Column.A, Column.G);

    private final Solver solver;
    private final long budget;
    private final long nodesBefore;

    Proofs(Solver solver, long budget) {
        this.solver = solver;
        this.budget = budget;
        nodesBefore = solver.nodes();
    }

    Optional<Score> score(Position position) {
        return solver.solve(position, left());
    }

    Optional<Score> score(Position position, Column column) {
        return solver.solve(position, column, left());
    }

    /** Whether a column keeps the win or the draw that is the position's {@code best}. */
    Optional<Boolean> keepsResult(Position position, Column column, Score best) {
        Position next = position.play(column);
        if (next.isOver()) {
            return Optional.of(true);
        }
        // The least that the other side must reach to take the result away.
        return solver.reaches(next, new Score(1 - best.sign()), left()).map(reached -> !reached);
    }

    /** Of the best columns, the one that a person would expect: a block, then a threat, then the most central. */
    Optional<Column> bestColumn(Position position) {
        List<Column> natural = new ArrayList<>(CENTRE_FIRST);
        natural.retainAll(position.legalMoves());
        List<Column> blocks = Tactics.blocks(position);
        natural.sort(Comparator.comparingInt(
                column -> blocks.contains(column) ? -Position.CELLS : -waiting(position, column)));
        return solver.bestColumn(position, natural, left());
    }

    /** The game played to its end, each side winning as soon or losing as late as it can. */
    Optional<Game> bestLine(Game game) {
        if (game.position().isOver()) {
            return Optional.of(game);
        }
        return bestColumn(game.position()).flatMap(column -> bestLine(game.play(column)));
    }

    private static int waiting(Position position, Column column) {
        return Long.bitCount(Tactics.threats(position.play(column), position.toMove()));
    }

    private long left() {
        return Math.max(0, budget - (solver.nodes() - nodesBefore));
    }
}
