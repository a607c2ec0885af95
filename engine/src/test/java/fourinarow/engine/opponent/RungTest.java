package fourinarow.engine.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each rung's line on its style is true. */
class RungTest {
    private static final Solver SOLVER = new Solver(32, BundledBook.load());
    private static final Solved SOLVED = new Solved(SOLVER);
    private static final Opponent OPPONENT = new Opponent(SOLVER, Long.MAX_VALUE);
    private static final int SEEDS = 400;

    // Yellow is to move, and must block column 1, or column 2.
    private static final String TOWER = "12121";
    private static final String DIAGONAL = "44534535765";

    @Test
    void chickMissesMostThreats() {
        assertThat(share(Rung.CHICK, TOWER, 1)).isLessThan(0.45);
        assertThat(share(Rung.CHICK, DIAGONAL, 2)).isLessThan(0.3);
    }

    @Test
    void bunnyMissesOneThreatInThree() {
        assertThat(share(Rung.BUNNY, TOWER, 1)).isBetween(0.6, 0.73);
    }

    @ParameterizedTest
    @EnumSource(names = {"FROG", "CAT"})
    void frogAndCatAlwaysStopATowerButCanMissADiagonal(Rung rung) {
        assertThat(share(rung, TOWER, 1)).isOne();
        assertThat(share(rung, DIAGONAL, 2)).isBetween(0.6, 0.92);
    }

    @Test
    void pigHogsTheMiddleAndWalksIntoAnOpenThree() {
        assertThat(share(Rung.PIG, "", 3, 4, 5)).isOne();
        assertThat(share(Rung.PIG, "445", 3, 6)).isLessThan(0.5);
    }

    @Test
    void catPouncesOnADoubleThreat() {
        assertThat(share(Rung.CAT, "4455", 3, 6)).isGreaterThan(0.9);
    }

    @Test
    void pandaBlocksEveryThreeButIsSometimesCareless() {
        assertThat(share(Rung.PANDA, DIAGONAL, 2)).isOne();
        assertThat(share(Rung.PANDA, "445", 3, 6)).isBetween(0.85, 0.98);
    }

    @ParameterizedTest
    @CsvSource({"FOX, 3", "BEAR, 4"})
    void foxAndBearFindEveryWinWithinTheirReach(Rung rung, int moves) {
        List<Replay> wins = positions(18, 42).stream()
                .filter(position ->
                        SOLVED.solve(position).isWin() && SOLVED.solve(position).distance() == moves)
                .toList();
        assertThat(wins).hasSizeGreaterThan(5);
        assertThat(errors(rung, wins)).isZero();
        assertThat(share(rung, "445", 3, 6)).isOne();
    }

    @Test
    void wolfErrsOnlyInTheFirstTwelveDiscs() {
        assertThat(errors(Rung.WOLF, positions(12, 42))).isZero();
        assertThat(errors(Rung.WOLF, positions(1, 6))).isPositive();
    }

    @Test
    void tigerKnowsTheOpeningsAndOwlErrsLessAfterThem() {
        assertThat(errors(Rung.TIGER, positions(0, 6))).isZero();
        assertThat(errors(Rung.OWL, positions(0, 8))).isZero();
        assertThat(errors(Rung.OWL, positions(8, 14))).isPositive().isLessThan(errors(Rung.TIGER, positions(8, 14)));
    }

    @Test
    void robotNeverErrs() {
        assertThat(errors(Rung.ROBOT, positions(0, 42))).isZero();
    }

    private static double share(Rung rung, String moves, Integer... columns) {
        Replay position = Replay.of(moves);
        return IntStream.range(0, SEEDS)
                        .filter(seed -> List.of(columns)
                                .contains(OPPONENT.move(position, rung, seed).number()))
                        .count()
                / (double) SEEDS;
    }

    /** From games of Panda against itself. */
    private static List<Replay> positions(int fromDiscs, int belowDiscs) {
        List<Replay> positions = new ArrayList<>();
        for (int seed = 0; seed < 20; seed++) {
            for (Replay position = Replay.NEW;
                    !position.isOver();
                    position = position.play(OPPONENT.move(position, Rung.PANDA, seed))) {
                if (position.length() >= fromDiscs && position.length() < belowDiscs) {
                    positions.add(position);
                }
            }
        }
        return positions;
    }

    private static long errors(Rung rung, List<Replay> positions) {
        return positions.stream()
                .filter(position ->
                        SOLVED.solve(position, OPPONENT.move(position, rung, 1)).sign()
                                < SOLVED.solve(position).sign())
                .count();
    }
}
