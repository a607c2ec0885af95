package fourinarow.tools;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.puzzle.Puzzle;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How hard a puzzle is: how often the rungs that do not solve find a right move, at the hardest of its first turns. */
final class Grader {
    private static final int TRIES = 4;
    private static final int TURNS = 4;
    /** The least share of right moves for each grade but the hardest. */
    private static final double[] LEAST_SHARES = {0.73, 0.6, 0.47, 0.3};

    private final Solver solver = new Solver(4, BundledBook.load());
    private final Opponent opponent = new Opponent(solver, 0);

    int grade(Game start, Puzzle.Theme theme) {
        int turns = theme == Puzzle.Theme.PLAY_OUT ? TURNS : Math.max(1, Math.min(TURNS, theme.winIn()));
        double least = 1;
        for (Game game = start; turns-- > 0 && !game.position().isOver(); game = bestPlay(bestPlay(game))) {
            least = Math.min(least, share(game, theme));
        }
        double hardest = least;
        return 1
                + (int) Arrays.stream(LEAST_SHARES)
                        .filter(share -> hardest < share)
                        .count();
    }

    private double share(Game game, Puzzle.Theme theme) {
        return Stream.of(Rung.values())
                .filter(rung -> !rung.solves())
                .flatMap(rung -> IntStream.range(0, TRIES).mapToObj(seed -> opponent.move(game.position(), rung, seed)))
                .mapToInt(column -> isRight(game, column, theme) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private boolean isRight(Game game, Column column, Puzzle.Theme theme) {
        if (theme == Puzzle.Theme.MISSED_BLOCK) {
            return Oversight.of(game.play(column)).isEmpty();
        }
        Verdict verdict = Verdict.of(solver.solve(game.position()), solver.solve(game.position(), column));
        return theme.winIn() > 0 ? verdict == Verdict.BEST : verdict.keepsResult();
    }

    private Game bestPlay(Game game) {
        return game.position().isOver()
                ? game
                : game.play(solver.bestColumn(game.position(), Column.CENTRE_FIRST, Long.MAX_VALUE)
                        .orElseThrow());
    }
}
