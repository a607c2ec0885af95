package fourinarow.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Board;
import fourinarow.play.answers.ClassicSolver;
import org.junit.jupiter.api.Test;

class FairStartTest {

    @Test
    void everyOpeningIsDrawnAndHasMoreThanOneMoveThatKeepsItSo() {
        assertThat(FairStart.all()).hasSizeGreaterThan(100).allSatisfy(opening -> {
            Board position = opening.board();
            assertThat(opening.length()).isBetween(2, 4);
            assertThat(ClassicSolver.solveWeakly(position)).isEqualTo(Outcome.DRAW);
            assertThat(position.legalMoves())
                    .filteredOn(column -> ClassicSolver.solveWeakly(position.play(column)) == Outcome.DRAW)
                    .hasSizeGreaterThan(1);
        });
    }
}
