package fourinarow.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.RandomGames;
import fourinarow.engine.game.Score;
import fourinarow.engine.opponent.Dice;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final Position COSTLY = Game.of("4444673512").position();
    private static final List<Position> MIDDLE_GAMES = RandomGames.positions(120).stream()
            .filter(position -> position.discCount() == 14 || position.discCount() == 17)
            .toList();

    private final Solver solver = new Solver(4);

    @ParameterizedTest
    @CsvSource({
        "445566, 17 17 18 17 17 17 18",
        "44553, -18 -18 -18 -18 -18 -18 -18",
        "226744515337, -1 0 -1 7 6 -2 0",
        "55466554422442623, -4 0 -4 -4 0 -7 -12",
        "21113141657234567765432765432234567765432, 1",
        "55221524224511373772431347331416574576666, 0"
    })
    void scoresEachColumnThatHasRoom(String moves, String scores) {
        assertThat(solver.solveColumns(Game.of(moves).position()).values().stream()
                        .map(score -> Integer.toString(score.value()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(scores);
    }

    @Test
    void everyKindOfQuestionAgreesWithTheScore() {
        for (Position position : MIDDLE_GAMES) {
            Score score = new Solver(1).solve(position);
            assertThat(solver.solveWeakly(position)).isEqualTo(score.outcome(position));
            assertThat(solver.reaches(position, score, Long.MAX_VALUE)).contains(true);
            assertThat(solver.reaches(position, new Score(score.value() + 1), Long.MAX_VALUE))
                    .contains(false);
            assertThat(solver.reaches(position, new Score(-1000), Long.MAX_VALUE))
                    .contains(true);
            assertThat(solver.reaches(position, new Score(1000), Long.MAX_VALUE))
                    .contains(false);
            assertThat(Collections.max(solver.solveColumns(position).values())).isEqualTo(score);
        }
    }

    @Test
    void selfPlayEndsOnTheDiscThatTheScorePredicted() {
        Dice dice = new Dice(1);
        for (Position start : MIDDLE_GAMES) {
            Score score = solver.solve(start);
            Position end = start;
            while (!end.isOver()) {
                end = end.play(solver.bestColumn(end, dice.shuffled(Column.ALL), Long.MAX_VALUE)
                        .orElseThrow());
            }
            assertThat(end.outcome()).contains(score.outcome(start));
            int dropped = score.value() == 0
                    ? 0
                    : end.discCount(end.toMove().other())
                            - start.discCount(end.toMove().other());
            assertThat(dropped).isEqualTo(score.distance(start));
        }
    }

    @Test
    void aBudgetIsNeverOverspentAndAskingAgainGetsFurther() {
        int refusals = 0;
        Optional<Score> score = Optional.empty();
        for (; score.isEmpty() && refusals < 1000; refusals++) {
            long before = solver.nodes();
            score = solver.solve(COSTLY, 5000);
            assertThat(solver.nodes() - before).isLessThanOrEqualTo(5000);
        }
        assertThat(refusals).isGreaterThan(2);
        assertThat(score).contains(new Solver(4).solve(COSTLY));
    }

    @Test
    void aSearchAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        solver.solve(COSTLY, 1000);
        long before = threads.getCurrentThreadAllocatedBytes();
        solver.solve(Position.EMPTY, 200_000);
        // What little there is belongs to the question and its answer: far less than a byte a node.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(20_000);
        assertThat(solver.nodes()).isEqualTo(201_000);
    }

    @Test
    void siblingsShareTheirWorkAndAgree() {
        List<Score> alone = MIDDLE_GAMES.stream().map(new Solver(1)::solve).toList();
        Solver sibling = solver.sibling();
        CompletableFuture<List<Score>> meanwhile = CompletableFuture.supplyAsync(
                () -> MIDDLE_GAMES.stream().map(sibling::solve).toList());
        assertThat(MIDDLE_GAMES.stream().map(solver::solve)).isEqualTo(alone);
        assertThat(meanwhile.join()).isEqualTo(alone);
        Score score = solver.solve(COSTLY);
        assertThat(sibling.solve(COSTLY, 0)).contains(score);
    }

    @Test
    void refusesWhatHasNoAnswer() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.solve(Game.of("1212121").position()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.solve(Game.of("444444").position(), Column.D));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.bestColumn(COSTLY, List.of(Column.A), 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Solver(0));
    }
}
