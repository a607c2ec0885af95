package fourinarow.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import fourinarow.engine.game.Game;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.sized.Minimax;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardSolverTest {
    private static final long PLENTY = 100_000_000;

    @ParameterizedTest
    @ValueSource(strings = {"4x4-3", "5x4-3", "5x5", "6x4", "4x9", "8x7", "6x5-5", "9x6-6", "8x8-5", "9x9-6", "7x9"})
    void everyKindOfAnswerIsThatOfMinimax(Rules rules) {
        BoardSolver solver = new BoardSolver(rules, 1);
        List<Board> boards = Minimax.lateBoards(rules, 9, 8);
        assertThat(boards).isNotEmpty();
        for (Board board : boards) {
            Fate fate = new Fate(Minimax.rank(board));
            assertThat(solver.solveWeakly(board, PLENTY).sign()).contains(fate.sign());
            for (Fate target : List.of(Fate.lossIn(3), Fate.DRAW, Fate.winIn(3), Fate.winIn(30))) {
                assertThat(solver.reaches(board, target, PLENTY)).contains(fate.compareTo(target) >= 0);
            }
            assertThat(solver.solve(board, PLENTY).exact()).as("%s", board).contains(fate);
            Map<Move, FateRange> moves = solver.solveMoves(board, PLENTY);
            assertThat(moves.keySet()).containsExactlyElementsOf(board.legalMoves());
            assertThat(solver.bestMove(board, board.legalMoves(), PLENTY))
                    .isPresent()
                    .isEqualTo(board.legalMoves().stream()
                            .filter(move ->
                                    moves.get(move).exact().orElseThrow().equals(fate))
                            .findFirst());
        }
    }

    @Test
    void theClassicGameGetsTheClassicSolversScores() {
        Solver classic = new Solver(4);
        BoardSolver solver = new BoardSolver(Rules.CLASSIC, 4);
        for (int seed = 0; seed < 20 * Minimax.SCALE; seed++) {
            for (Replay replay :
                    Minimax.quietGame(Rules.CLASSIC, seed).stream().skip(16).toList()) {
                Game game = replay.classic().orElseThrow();
                assertThat(solver.solve(replay.board(), PLENTY).exact().map(fate -> fate.score(replay.board())))
                        .as("%s", game)
                        .contains(classic.solve(game.position()).value());
            }
        }
    }

    /** Published results: on 6×4 yellow wins with the last disc, and the others are drawn. */
    @ParameterizedTest
    @CsvSource({"4x4, 0", "5x5, 0", "6x4, -1", "7x4, 0", "4x7, 0", "6x5, 0", "5x6, 0"})
    void smallBoardsAreSolvedFromTheStart(Rules rules, int score) {
        Board empty = Board.empty(rules);
        assertThat(new BoardSolver(rules, 8).solve(empty, 400_000).exact().map(fate -> fate.score(empty)))
                .contains(score);
    }

    @Test
    void redWinsPopOutWithItsEleventhMove() {
        Board empty = Board.empty(Rules.of("7x6-pop"));
        assertThat(new BoardSolver(empty.rules(), 8).solve(empty, 2_000_000).exact())
                .contains(Fate.winIn(11));
    }

    @ParameterizedTest
    @ValueSource(strings = {"4x4-pop", "5x4-3-pop", "5x5-pop", "4x6-5-pop", "6x4-6-pop"})
    void popOutAgreesWithMinimaxAsFarAsThatSees(Rules rules) {
        BoardSolver solver = new BoardSolver(rules, 1);
        for (int seed = 0; seed < 3 * Minimax.SCALE; seed++) {
            for (Replay game : Minimax.quietGame(rules, seed)) {
                Fate seen = new Fate(Minimax.rank(game.board(), 6));
                FateRange range = solver.solve(game.board(), 5_000);
                if (seen.equals(Fate.DRAW)) {
                    assertThat(range.atLeast()).as("%s", game).isGreaterThan(Fate.lossIn(3));
                    assertThat(range.atMost()).as("%s", game).isLessThan(Fate.winIn(3));
                } else {
                    assertThat(range.exact()).as("%s", game).contains(seen);
                }
            }
        }
    }

    @Test
    void aSmallBudgetGivesTrueBoundsAndAskingAgainGetsFurther() {
        Board empty = Board.empty(Rules.of("6x4"));
        BoardSolver solver = new BoardSolver(empty.rules(), 1);
        FateRange range = solver.solve(empty, 0);
        assertThat(range.exact()).isEmpty();
        for (int asked = 1; range.exact().isEmpty(); asked++) {
            range = solver.solve(empty, 1000);
            assertThat(Fate.lossIn(12)).isBetween(range.atLeast(), range.atMost());
            assertThat(solver.nodes()).isLessThanOrEqualTo(1000L * asked).isLessThan(200_000);
        }
    }

    @Test
    void aPopThatMakesOnlyTheOtherSidesLineIsTheWorstMove() {
        Board board = Replay.of("7x6-pop.2333174").board();
        Optional<Fate> fate =
                new BoardSolver(board.rules(), 1).solve(board, Move.pop(2), 0).exact();
        assertThat(fate.orElseThrow()).isLessThan(Fate.lossIn(1));
        assertThat(fate.orElseThrow().score(board)).isEqualTo(-1);
    }

    @Test
    void aBoardOfAnotherGameOrAFinishedOneIsRefused() {
        BoardSolver solver = new BoardSolver(Rules.of("8x7"), 1);
        for (String game : List.of("8x7-pop.44", "44", "8x7.1212121")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> solver.solve(Replay.of(game).board(), 1));
        }
    }
}
