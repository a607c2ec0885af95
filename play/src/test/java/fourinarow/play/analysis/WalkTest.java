package fourinarow.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.play.game.Start;
import org.junit.jupiter.api.Test;

class WalkTest {
    private static final Walk START = Walk.toEndOf(Game.of("4453"), Start.EMPTY);

    @Test
    void steppingStopsAtEitherEnd() {
        assertThat(START.to(-5).shown()).isEqualTo(Game.NEW);
        assertThat(START.to(2).shown()).hasToString("44");
        assertThat(START.to(99)).isEqualTo(START);
    }

    @Test
    void playingTheNextMoveIsAStepAndPlayingAtTheEndLengthensTheGame() {
        assertThat(START.to(2).play(Column.E)).isEqualTo(START.to(3));
        assertThat(START.play(Column.A)).isEqualTo(Walk.toEndOf(Game.of("44531"), Start.EMPTY));
    }

    @Test
    void anotherMoveStartsASideLineAndTheMainLineWaits() {
        Walk aside = START.to(2).play(Column.A).play(Column.B);
        assertThat(aside.shown()).hasToString("4412");
        assertThat(aside.isOnSideLine()).isTrue();
        assertThat(aside.backToMain()).isEqualTo(START.to(2));
        assertThat(aside.to(2).play(Column.E)).isEqualTo(START.to(3));
    }

    @Test
    void theInventedOrderOfAPastedBoardCannotBeSteppedInto() {
        Game board = Game.of("4453");
        assertThat(new Walk(board, board, 4, new Start(board))
                        .play(Column.A)
                        .to(0)
                        .shown())
                .isEqualTo(board);
    }
}
