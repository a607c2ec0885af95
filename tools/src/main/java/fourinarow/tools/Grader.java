package fourinarow.tools;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Oracle;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.solver.BundledBook;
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

    private final Oracle oracle = new Oracle(4, BundledBook.load()).within(Long.MAX_VALUE);
    private final Opponent opponent = new Opponent(oracle, 0);

    int grade(Replay start, Puzzle.Theme theme) {
        int turns = theme == Puzzle.Theme.PLAY_OUT ? TURNS : Math.max(1, Math.min(TURNS, theme.winIn()));
        double least = 1;
        for (Replay game = start; turns-- > 0 && !game.board().isOver(); game = bestPlay(bestPlay(game))) {
            least = Math.min(least, share(game, theme));
        }
        double hardest = least;
        return 1
                + (int) Arrays.stream(LEAST_SHARES)
                        .filter(share -> hardest < share)
                        .count();
    }

    private double share(Replay game, Puzzle.Theme theme) {
        return Stream.of(Rung.values())
                .filter(rung -> !rung.solves())
                .flatMap(rung -> IntStream.range(0, TRIES).mapToObj(seed -> opponent.move(game, rung, seed)))
                .mapToInt(move -> isRight(game, move, theme) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private boolean isRight(Replay game, Move move, Puzzle.Theme theme) {
        if (theme == Puzzle.Theme.MISSED_BLOCK) {
            return Oversight.of(game.play(move)).isEmpty();
        }
        Verdict verdict = Verdict.of(
                oracle.forecast(game).orElseThrow(), oracle.forecast(game, move).orElseThrow());
        return theme.winIn() > 0 ? verdict == Verdict.BEST : verdict.keepsResult();
    }

    private Replay bestPlay(Replay game) {
        return game.board().isOver()
                ? game
                : game.play(
                        oracle.bestMove(game, Moves.centreFirst(game.board())).orElseThrow());
    }
}
