package fourinarow.engine.coach;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The solver's answers, all out of one budget. Each is empty once that has run out. */
final class Scorer {
    private final Solver solver;
    private final long budget;
    private final long nodesBefore;

    Scorer(Solver solver, long budget) {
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

    /** The columns that keep the win or the draw that is the position's {@code best}, from the left. */
    Optional<List<Column>> keepers(Position position, Score best) {
        List<Column> keepers = new ArrayList<>();
        for (Column column : position.legalMoves()) {
            Optional<Boolean> keeps = reaches(position, column, best.sign());
            if (keeps.isEmpty()) {
                return Optional.empty();
            } else if (keeps.get()) {
                keepers.add(column);
            }
        }
        return Optional.of(keepers);
    }

    /** Whether any column gives up the result. The edges come first, as the likeliest. */
    Optional<Boolean> hasLosingChoice(Position position, Score best, Score played) {
        if (best.isLoss() || played.sign() < best.sign()) {
            return Optional.of(!best.isLoss());
        }
        for (int i = Column.CENTRE_FIRST.size() - 1; i >= 0; i--) {
            Column column = Column.CENTRE_FIRST.get(i);
            Optional<Boolean> keeps =
                    position.canPlay(column) ? reaches(position, column, best.sign()) : Optional.of(true);
            if (!keeps.orElse(false)) {
                return keeps.map(kept -> true);
            }
        }
        return Optional.of(false);
    }

    /** The first of the best columns in {@link #naturalOrder}. */
    Optional<Column> bestColumn(Position position) {
        return solver.bestColumn(position, naturalOrder(position), left());
    }

    /** Those known to keep the exact score, which is {@code best}, in {@link #naturalOrder}. */
    List<Column> bestColumns(Position position, Score best) {
        List<Column> columns = naturalOrder(position);
        columns.removeIf(column -> !reaches(position, column, best.value()).orElse(false));
        return columns;
    }

    /** As a person would expect them: a block, then a threat, then the most central. */
    private static List<Column> naturalOrder(Position position) {
        List<Column> natural = new ArrayList<>(Column.CENTRE_FIRST);
        natural.retainAll(position.legalMoves());
        List<Column> blocks = Tactics.blocks(position);
        natural.sort(Comparator.comparingInt(column -> blocks.contains(column)
                ? -Position.CELLS
                : -position.play(column).threats(position.toMove()).size()));
        return natural;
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

    private long left() {
        return Math.max(0, budget - (solver.nodes() - nodesBefore));
    }
}
