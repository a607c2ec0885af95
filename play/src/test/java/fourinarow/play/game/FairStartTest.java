package fourinarow.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import org.junit.jupiter.api.Test;

class FairStartTest {
    private final Solver solver = new Solver(16, BundledBook.load());

    @Test
    void everyOpeningIsDrawnAndHasMoreThanOneMoveThatKeepsItSo() {
        assertThat(FairStart.all()).hasSizeGreaterThan(100).allSatisfy(opening -> {
            Position position = opening.position();
            assertThat(opening.length()).isBetween(2, 4);
            assertThat(solver.solveWeakly(position)).isEqualTo(Outcome.DRAW);
            assertThat(position.legalMoves())
                    .filteredOn(column -> solver.solveWeakly(position.play(column)) == Outcome.DRAW)
                    .hasSizeGreaterThan(1);
        });
    }
}
