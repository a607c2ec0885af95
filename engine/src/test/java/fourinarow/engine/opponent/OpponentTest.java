package fourinarow.engine.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.RandomReplays;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import fourinarow.engine.solver.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OpponentTest {
    private static final Solver SOLVER = new Solver(16);
    private static final Solved SOLVED = new Solved(SOLVER);
    private static final Opponent OPPONENT = new Opponent(SOLVER, 5_000_000);

    /** Red's threat at d2 waits above column 4; yellow, to move, has nothing to block. */
    private static final String UNDER_A_THREAT = "1213372";

    /** Positions where the move takes thought, late enough to be solved quickly. */
    private static final List<Replay> MIDDLE_GAMES = RandomReplays.finished(Rules.CLASSIC, 1500).stream()
            .flatMap(game -> IntStream.range(18, game.length()).mapToObj(game::first))
            .filter(position -> Tactics.wins(position.board()).isEmpty()
                    && Tactics.blocks(position.board()).isEmpty())
            .limit(400)
            .toList();

    @ParameterizedTest
    @EnumSource
    void everyLevelTakesAWinInOneBeforeABlockOrALaterWin(Level level) {
        assertThat(moves("1212127", level, 100)).containsOnly(2);
        assertThat(moves("445566", level, 100)).containsOnly(3, 7);
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "CRAZY"})
    void fromMediumUpItAlwaysBlocksEvenWhenAllMovesLose(Level level) {
        assertThat(moves("12121", level, 100)).containsOnly(1);
        assertThat(moves("44553", level, 100)).containsOnly(2, 6);
    }

    @Test
    void easyMissesAboutAThirdOfTheThreats() {
        assertThat(1 - share("12121", Level.EASY, 1)).isBetween(0.30, 0.37);
    }

    @Test
    void easyHandsOverAWinOnlyWithTheThirdOfItsDiscsThatAreRandom() {
        assertThat(7 * share(UNDER_A_THREAT, Level.EASY, 4)).isBetween(0.27, 0.40);
    }

    @Test
    void mediumDropsAboutOneDiscInTenAtRandom() {
        assertThat(7 * share(UNDER_A_THREAT, Level.MEDIUM, 4)).isBetween(0.07, 0.13);
    }

    @Test
    void mediumOtherwiseSeesFourDiscsAhead() {
        // Any column but 3 or 6 lets red make an open three.
        assertThat(share("445", Level.MEDIUM, 3) + share("445", Level.MEDIUM, 6))
                .isBetween(0.90, 0.96);
    }

    @Test
    void hardTakesTheQuickestWinAndAvoidsEveryLossWithinEightDiscs() {
        int wins = 0;
        int escapes = 0;
        for (Replay position : MIDDLE_GAMES) {
            Map<Move, Forecast> scores = SOLVED.solveMoves(position);
            Forecast best = SOLVED.solve(position);
            for (Move column : hardsMoves(position)) {
                if (withinFourMoves(best) || withinFourMoves(scores.get(column))) {
                    assertThat(scores.get(column)).as("%s", position).isEqualTo(best);
                }
            }
            assertThat(OPPONENT.move(position, Rung.BEAR, 1)).isIn(hardsMoves(position));
            wins += best.isWin() && best.distance() == 4 ? 1 : 0;
            escapes +=
                    !best.isLoss() && scores.values().stream().anyMatch(s -> s.isLoss() && s.distance() == 4) ? 1 : 0;
        }
        assertThat(List.of(wins, escapes)).as("cases at the very horizon").allMatch(count -> count >= 5);
    }

    @Test
    void crazyPlaysEveryBestMoveAndNoOther() {
        for (Replay position : MIDDLE_GAMES.subList(0, 100)) {
            Set<Move> played = new HashSet<>();
            IntStream.range(0, 60).forEach(seed -> played.add(OPPONENT.move(position, Rung.ROBOT, seed)));
            assertThat(played)
                    .containsExactlyInAnyOrderElementsOf(position.board().legalMoves().stream()
                            .filter(column -> SOLVED.solve(position, column).equals(SOLVED.solve(position)))
                            .toList());
        }
    }

    @Test
    void crazyOutOfBudgetStillLooksAheadAndOwnsUp() {
        Opponent slow = new Opponent(new Solver(1), 20_000);
        for (int seed = 0; seed < 10; seed++) {
            Choice choice = slow.choose(Replay.of("445"), Rung.ROBOT, seed);
            assertThat(choice.move()).isIn(Move.drop(2), Move.drop(5));
            assertThat(choice.guessed()).isTrue();
            assertThat(slow.choose(Replay.of("4455"), Rung.ROBOT, seed).guessed())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EASY", "MEDIUM", "HARD"})
    void aSeedRepeatsItsGameAndOtherSeedsSoonLeaveIt(Level level) {
        for (int seed = 0; seed < 3; seed++) {
            Replay memorised = selfPlay(level, seed);
            assertThat(selfPlay(level, seed)).isEqualTo(memorised);
            long repeats = IntStream.range(10, 30)
                    .filter(other -> IntStream.range(0, memorised.length())
                            .filter(move -> move % 2 == 1)
                            .allMatch(move -> OPPONENT.move(memorised.first(move), Rung.of(level), other)
                                    .equals(memorised.move(move))))
                    .count();
            assertThat(repeats).isLessThan(5);
        }
    }

    private static Replay selfPlay(Level level, int seed) {
        Replay game = Replay.NEW;
        while (!game.board().isOver()) {
            game = game.play(OPPONENT.move(game, Rung.of(level), seed));
        }
        return game;
    }

    private static List<Move> hardsMoves(Replay game) {
        return Moves.in(new Lookahead(game.rules(), false).best(new Slate(game.board()), 8));
    }

    private static boolean withinFourMoves(Forecast score) {
        return score.sign() != 0 && score.distance() <= 4;
    }

    private static double share(String game, Level level, int column) {
        return moves(game, level, 4000).stream().filter(move -> move == column).count() / 4000.0;
    }

    private static List<Integer> moves(String game, Level level, int seeds) {
        Replay position = Replay.of(game);
        return IntStream.range(0, seeds)
                .mapToObj(seed -> OPPONENT.move(position, Rung.of(level), seed).number())
                .toList();
    }
}
