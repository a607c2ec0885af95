package fourinarow.engine.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.RandomReplays;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import fourinarow.engine.solver.BoardSolver;
import fourinarow.engine.solver.Fate;
import fourinarow.engine.solver.OpeningBook;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The opponents outside the classic game. */
class EveryGameTest {
    /** With a tenth of the nodes that a desktop has. */
    private static final Opponent OPPONENT = new Opponent(new Oracle(8, OpeningBook.EMPTY), 500_000);

    private static final Opponent HASTY = new Opponent(new Oracle(1, OpeningBook.EMPTY), 1000);
    private static final Rules POP_OUT = Rules.of("7x6-pop");

    @ParameterizedTest
    @ValueSource(strings = {"4x4-3", "4x9", "9x4", "8x7", "9x9-6", "4x4-pop", "7x6-pop", "6x5-6-pop"})
    void everyRungEndsItsGameAndFromFoxUpOverlooksNothing(String name) {
        Rules rules = Rules.of(name);
        for (Rung rung : Rung.values()) {
            Replay game = play(HASTY, rules, rung, Rung.CAT, 1, (before, choice) -> {
                if (rung.compareTo(Rung.FOX) >= 0 && before.board().toMove() == Side.RED) {
                    assertThat(Oversight.of(before.play(choice.move())))
                            .as("%s", before)
                            .isEmpty();
                }
            });
            assertThat(game.length()).isLessThan(4 * rules.cells());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x4", "6x5", "7x4", "4x7"})
    void onASmallBoardCrazyIsPerfectFromTheFirstDisc(String name) {
        BoardSolver solver = new BoardSolver(Rules.of(name), 8);
        BiConsumer<Replay, Choice> check = (before, choice) -> {
            assertThat(choice.guessed()).isFalse();
            assertThat(solver.solve(before.board(), choice.move(), Long.MAX_VALUE))
                    .isEqualTo(solver.solve(before.board(), Long.MAX_VALUE));
        };
        assertThat(Perfection.of(solver.rules())).isEqualTo(Perfection.FROM_THE_START);
        play(OPPONENT, solver.rules(), Rung.ROBOT, Rung.ROBOT, 1, check);
    }

    @ParameterizedTest
    @CsvSource({"BUNNY, 1", "PANDA, 2", "BEAR, 3", "ROBOT, 4"})
    void crazyWinsPopOutAsRedByItsEleventhMove(Rung yellow, int seed) {
        Replay game = play(
                OPPONENT,
                POP_OUT,
                Rung.ROBOT,
                yellow,
                seed,
                (before, choice) -> assertThat(
                                choice.guessed() && before.board().toMove() == Side.RED)
                        .isFalse());
        assertThat(game.outcome()).contains(Outcome.RED_WINS);
        assertThat(game.length()).isLessThanOrEqualTo(21);
    }

    @Test
    void theMovesOfPopOutThatCrazyKnowsByHeartAreTheSolversBest() {
        BoardSolver solver = new BoardSolver(POP_OUT, 16);
        for (String moves : List.of("41", "42", "43", "44", "45", "46", "47", "")) {
            Replay game = Replay.of("7x6-pop." + moves);
            Fate best = solver.solve(game.board(), Long.MAX_VALUE).exact().orElseThrow();
            assertThat(best).isGreaterThanOrEqualTo(Fate.winIn(11));
            assertThat(solver.reaches(game.board(), HASTY.move(game, Rung.ROBOT, 0), best, Long.MAX_VALUE))
                    .as(moves)
                    .contains(true);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"8x7.", "9x9-5.55", "7x6-pop.1", "5x4-pop.3", "6x5."})
    void crazyOwnsUpWhereItIsNotExact(String game) {
        assertThat(HASTY.choose(Replay.of(game), Rung.ROBOT, 0).guessed()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"6x5", "9x7", "5x8-3", "7x6-pop", "4x4-pop"})
    void aLookaheadTakesTheQuickestWinWithinItsDepthAndAvoidsEveryLoss(String name) {
        BoardSolver solver = new BoardSolver(Rules.of(name), 1);
        int wins = 0;
        for (Board board : undecided(solver.rules())) {
            List<Move> best = Moves.in(new Lookahead(board.rules(), false).best(new Slate(board), 6));
            for (Fate target : List.of(Fate.winIn(2), Fate.winIn(3), Fate.lossIn(2), Fate.lossIn(3), Fate.lossIn(4))) {
                if (solver.reaches(board, target, Long.MAX_VALUE).orElseThrow()) {
                    wins += target.isWin() ? 1 : 0;
                    assertThat(best)
                            .as("%s for%n%s", target, board)
                            .allMatch(move -> solver.reaches(board, move, target, Long.MAX_VALUE)
                                    .orElseThrow());
                }
            }
        }
        assertThat(wins).isGreaterThan(5);
    }

    @Test
    void lateInPopOutItPopsOnlyToWinOrNotToLose() {
        BoardSolver solver = new BoardSolver(Rules.of("5x4-pop"), 1);
        int spared = 0;
        for (Board board : undecided(solver.rules())) {
            int fresh = new Lookahead(board.rules(), false).best(new Slate(board), 4);
            boolean pops = Moves.in(new Lookahead(board.rules(), true).best(new Slate(board), 4)).stream()
                    .anyMatch(Move::isPop);
            boolean free = !solver.reaches(board, Fate.winIn(3), Long.MAX_VALUE).orElseThrow()
                    && board.legalMoves().stream()
                            .anyMatch(move -> !move.isPop()
                                    && solver.reaches(board, move, Fate.lossIn(3), Long.MAX_VALUE)
                                            .orElseThrow());
            assertThat(pops && free).as("%s", board).isFalse();
            spared += !pops && Moves.in(fresh).stream().anyMatch(Move::isPop) ? 1 : 0;
        }
        assertThat(spared).isPositive();
    }

    /** From random games, with no win at once. */
    private static List<Board> undecided(Rules rules) {
        return RandomReplays.finished(rules, 40).stream()
                .flatMap(game -> IntStream.range(0, game.length()).mapToObj(game::first))
                .map(Replay::board)
                .filter(board -> Tactics.wins(board).isEmpty())
                .toList();
    }

    private static Replay play(
            Opponent opponent, Rules rules, Rung red, Rung yellow, int seed, BiConsumer<Replay, Choice> check) {
        Replay game = Replay.start(rules);
        while (!game.isOver()) {
            Choice choice = opponent.choose(game, game.board().toMove() == Side.RED ? red : yellow, seed);
            check.accept(game, choice);
            game = game.play(choice.move());
        }
        return game;
    }
}
