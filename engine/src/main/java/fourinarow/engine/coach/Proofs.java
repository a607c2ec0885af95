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
    /** What a position of an {@link EndGame}'s walk costs beside its searches, in nodes of about the same time. */
    private static final int STEP = 40;

    /** Bounds the walks' memory where the budget does not. */
    private static final int MOST_STEPS = 100_000;

    private final Solver solver;
    private final long budget;
    private final long nodesBefore;
    private int steps;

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
        return reaches(position, column, best.sign());
    }

    /** Whether a column keeps the position's exact score, which is {@code best}. */
    Optional<Boolean> isBest(Position position, Column column, Score best) {
        return reaches(position, column, best.value());
    }

    /** Pays for one more position of a walk, if it can. */
    boolean affordsStep() {
        return ++steps <= MOST_STEPS && left() > 0;
    }

    /** Of the best columns, the one that a person would expect: a block, then a threat, then the most central. */
    Optional<Column> bestColumn(Position position) {
        List<Column> natural = new ArrayList<>(Column.CENTRE_FIRST);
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

    /** The target must be one that the position can reach, as a move that ends the game then always does. */
    private Optional<Boolean> reaches(Position position, Column column, int target) {
        Position next = position.play(column);
        if (next.isOver()) {
            return Optional.of(true);
        }
        // The least that the other side must reach to take it away.
        return solver.reaches(next, new Score(1 - target), left()).map(reached -> !reached);
    }

    private static int waiting(Position position, Column column) {
        return Long.bitCount(Tactics.threats(position.play(column), position.toMove()));
    }

    private long left() {
        return Math.max(0, budget - (solver.nodes() - nodesBefore) - (long) STEP * steps);
    }
}
