package fourinarow.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import org.junit.jupiter.api.Test;

class WalkTest {
    private static final Walk START = Walk.toEndOf(Replay.of("4453"), Start.EMPTY);

    @Test
    void steppingStopsAtEitherEnd() {
        assertThat(START.to(-5).shown()).isEqualTo(Replay.NEW);
        assertThat(START.to(2).shown()).hasToString("44");
        assertThat(START.to(99)).isEqualTo(START);
    }

    @Test
    void playingTheNextMoveIsAStepAndPlayingAtTheEndLengthensTheGame() {
        assertThat(START.to(2).play(Move.drop(4))).isEqualTo(START.to(3));
        assertThat(START.play(Move.drop(0))).isEqualTo(Walk.toEndOf(Replay.of("44531"), Start.EMPTY));
    }

    @Test
    void anotherMoveStartsASideLineAndTheMainLineWaits() {
        Walk aside = START.to(2).play(Move.drop(0)).play(Move.drop(1));
        assertThat(aside.shown()).hasToString("4412");
        assertThat(aside.isOnSideLine()).isTrue();
        assertThat(aside.backToMain()).isEqualTo(START.to(2));
        assertThat(aside.to(2).play(Move.drop(4))).isEqualTo(START.to(3));
    }

    @Test
    void theInventedOrderOfAPastedBoardCannotBeSteppedInto() {
        Replay board = Replay.of("4453");
        assertThat(new Walk(board, board, 4, new Start(board))
                        .play(Move.drop(0))
                        .to(0)
                        .shown())
                .isEqualTo(board);
    }
}
