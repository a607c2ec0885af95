package fourinarow.app.dev;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Decides whether a position makes a good puzzle, and how hard it is. */
final class PuzzleMaker {
    /** For all columns, from an empty table and with no book: so the slowest phone can judge any first move. */
    private static final long NODES = 200_000;

    private static final int FEWEST_COLUMNS = 4;
    private static final int MOST_WINNERS = 2;
    private static final int LONGEST_WIN = 7;

    /** A wrong defence must lose within this many discs, for a person to be able to see it. */
    private static final int LONGEST_LOSS = 5;

    private static final int QUIET_MOVE = 3;
    private static final int EFFORT_PER_GRADE = 3;

    private final Solver solver = new Solver(1);
    private final Game game;
    private final Position position;

    private PuzzleMaker(Game game) {
        this.game = game;
        position = game.position();
    }

    static Optional<Puzzle> from(Game game) {
        Position position = game.position();
        boolean obvious =
                !Tactics.wins(position).isEmpty() || !Tactics.blocks(position).isEmpty();
        if (obvious || Tactics.notUnderThreat(position).size() < FEWEST_COLUMNS) {
            return Optional.empty();
        }
        PuzzleMaker maker = new PuzzleMaker(game);
        return maker.solver.solveColumns(position, NODES).flatMap(maker::puzzle);
    }

    private Optional<Puzzle> puzzle(Map<Column, Score> scores) {
        Score best = solver.solve(position);
        int winIn = best.isWin() ? best.distance(position) : Integer.MAX_VALUE;
        int decoys = columns(scores, score -> score.sign() < best.sign()).stream()
                .mapToInt(column -> threatens(position, column) ? 1 : 0)
                .sum();
        if (winIn <= LONGEST_WIN) {
            return columns(scores, Score::isWin).size() <= MOST_WINNERS
                    ? graded(Catalogue.THEMES.get(winIn - 2), effortToWin() + decoys)
                    : Optional.empty();
        }
        int longestLoss = scores.values().stream()
                .filter(Score::isLoss)
                .mapToInt(score -> score.distance(position))
                .max()
                .orElse(0);
        return columns(scores, score -> !score.isLoss()).size() == 1 && longestLoss <= LONGEST_LOSS
                ? graded(Theme.DEFENCE, QUIET_MOVE * (longestLoss - 2) + decoys + 1)
                : Optional.empty();
    }

    /** Along one best line: a forced move costs nothing, a threat a little, and a move that threatens nothing most. */
    private int effortToWin() {
        int effort = 0;
        Position now = position;
        while (!now.isOver()) {
            Column move = solver.bestColumn(now, Column.ALL, Long.MAX_VALUE).orElseThrow();
            boolean forced =
                    !Tactics.wins(now).isEmpty() || !Tactics.blocks(now).isEmpty();
            if (now.toMove() == position.toMove() && !forced) {
                effort += threatens(now, move) ? 1 : QUIET_MOVE;
            }
            now = now.play(move);
        }
        return effort;
    }

    private Optional<Puzzle> graded(Theme theme, int effort) {
        return Optional.of(new Puzzle(game.toString(), theme, Math.min(Puzzle.HARDEST, 1 + effort / EFFORT_PER_GRADE)));
    }

    private static boolean threatens(Position position, Column column) {
        return !Tactics.blocks(position.play(column)).isEmpty();
    }

    private static List<Column> columns(Map<Column, Score> scores, Predicate<Score> test) {
        List<Column> columns = new ArrayList<>(scores.keySet());
        columns.removeIf(column -> !test.test(scores.get(column)));
        return columns;
    }
}
