package fourinarow.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.Answerer;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.puzzle.Attempt.Stage;
import fourinarow.play.puzzle.Puzzle.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttemptTest {
    /** Yellow draws with 2 or 5, and loses otherwise. */
    private static final String DRAWN = "55466554422442623";

    @ParameterizedTest
    @ValueSource(ints = {3, 6})
    void everyEquallyGoodMoveIsAcceptedAndTheComputerBlocks(int column) {
        Sitting sitting = new Sitting(Theme.WIN_IN_2, "4455").drop(column);
        assertThat(sitting.attempt.stage()).isEqualTo(Stage.DEFENDING);

        assertThat(sitting.watch().words()).isEqualTo("Red to play and win in 1 | Make four with your next disc.");
        Replay defended = sitting.attempt.game();
        assertThat(defended.board().threats(defended.board().toMove())).hasSize(1);

        sitting.drop(defended.board()
                .threats(defended.board().toMove())
                .get(0)
                .drop()
                .number());
        assertThat(sitting.words()).isEqualTo("Solved | Red makes four along row 1.");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5})
    void besideTheTwoBestMovesTwoMoreWinButSlower(int column) {
        assertThat(new Sitting(TestEngine.ANSWERER, new Puzzle("4455", Theme.WIN_IN_2, 1))
                        .drop(column)
                        .words())
                .startsWith("There is a quicker way")
                .contains("two threats at once");
    }

    @Test
    void aSlowerWinIsNoMistakeAndIsTakenBack() {
        Sitting sitting = new Sitting(Theme.WIN_IN_2, "445566").drop(1);
        assertThat(sitting.words()).contains("Red could have made four here");
        assertThat(sitting.attempt.isSlip()).isFalse();
        assertThat(sitting.retry().attempt.game()).hasToString("445566");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5})
    void aOneMovePuzzleTakesEveryMoveThatKeepsTheResult(int column) {
        assertThat(new Sitting(Theme.MISSED_DRAW, DRAWN).drop(column).words()).startsWith("Solved | Column " + column);
    }

    @Test
    void keepingAWinNeedNotBeQuickestButAFourMustBeTaken() {
        assertThat(new Sitting(TestEngine.ANSWERER, new Puzzle("4455", Theme.MISSED_WIN, 0))
                        .drop(4)
                        .attempt
                        .stage())
                .isEqualTo(Stage.SOLVED);
        assertThat(new Sitting(Theme.MISSED_WIN, "445566").drop(1).attempt.stage())
                .isEqualTo(Stage.WRONG);
    }

    @Test
    void inALostGameOnlyTheBlockIsRight() {
        assertThat(Replay.NEW.board().legalMoves())
                .filteredOn(column -> Replay.of("4444355566754553471").board().canPlay(column)
                        && new Sitting(Theme.MISSED_BLOCK, "4444355566754553471")
                                        .drop(column.number())
                                        .attempt
                                        .stage()
                                == Stage.SOLVED)
                .containsExactly(Move.drop(1));
    }

    @Test
    void aWrongMoveGetsItsReasonDrawnAndItsRefutationPlayedOnRequest() {
        Sitting sitting = new Sitting(Theme.MISSED_DRAW, DRAWN).drop(7).watch();
        assertThat(sitting.words()).startsWith("Not that one | Column 7 lands right under");
        assertThat(sitting.scene(0).marks()).map(Mark::kind).contains(Mark.Kind.WRONG, Mark.Kind.RED_THREAT);

        assertThat(sitting.scene(1).lines())
                .isEqualTo(Replay.of(DRAWN + "77").board().winningLines());
        assertThat(sitting.retry().scene(0)).isEqualTo(Scene.of(Replay.of(DRAWN)));
    }

    @Test
    void aMissedWinIsRefutedWithoutGivingTheSolutionAway() {
        int missed = 0;
        for (Move column : Replay.NEW.board().legalMoves()) {
            Sitting sitting = new Sitting(Theme.WIN_IN_2, "44445333352324767655").drop(column.number());
            if (sitting.attempt.stage() == Stage.WRONG && sitting.attempt.harm().isEmpty()) {
                missed++;
                assertThat(sitting.scene(0).marks()).map(Mark::kind).containsExactly(Mark.Kind.WRONG);
                assertThat(sitting.steps()).hasSizeBetween(2, 9);
                assertThat(sitting.words()).doesNotContainPattern("Column . would have");
            }
        }
        assertThat(missed).isPositive();
    }

    @Test
    void aHintTicksABestMoveAndSaysWhy() {
        Sitting sitting = new Sitting(Theme.WIN_IN_2, "4455").ask();
        assertThat(sitting.words())
                .contains(
                        "One disc makes two threats at once. Look at the rings. | With column 3, Red has two threats");
        assertThat(sitting.scene(1).marks().get(0).kind()).isEqualTo(Mark.Kind.BEST);
        assertThat(sitting.drop(3).watch().attempt.hint()).isEmpty();
    }

    @Test
    void aGestureOutOfTurnChangesNothing() {
        Attempt choosing = Attempt.at(new Puzzle("444444", Theme.MISSED_WIN, 0));
        assertThat(choosing.drop(Move.drop(3)).retry()).isSameAs(choosing);
        Attempt checking = choosing.drop(Move.drop(2));
        assertThat(checking.drop(Move.drop(2)).ask().retry()).isSameAs(checking);
        assertThat(checking.next()).isEmpty();
    }

    @Test
    void aMoveThatTheDeviceCannotJudgeIsNeitherRightNorWrong() {
        Answerer slow = new Answerer(1);
        slow.setBudget(10);
        Sitting sitting = new Sitting(slow, new Puzzle("4453", Theme.MISSED_WIN, 0)).drop(1);
        assertThat(sitting.attempt.stage()).isEqualTo(Stage.TOO_DEEP);
        assertThat(sitting.attempt.isSlip()).isFalse();
        assertThat(sitting.retry().ask().words()).contains("could not find a hint");
    }
}
