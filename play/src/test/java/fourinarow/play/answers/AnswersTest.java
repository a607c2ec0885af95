package fourinarow.play.answers;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.ColumnQuestion;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AnswersTest {
    private static final ColumnQuestion HARD = new ColumnQuestion(Replay.NEW, Move.drop(0));
    private static final ColumnQuestion EASY = new ColumnQuestion(Replay.NEW, Move.drop(1));

    private final Answers answers = new Answers();

    @Test
    void aHardQuestionHoldsUpNoOtherAndIsAskedAgainLater() {
        List<ColumnQuestion> wanted = List.of(HARD, EASY);
        assertThat(answers.next(wanted)).contains(HARD);
        answers.record(HARD, Optional.empty());
        assertThat(answers.next(wanted)).contains(EASY);
        answers.record(EASY, Optional.of(Forecast.DRAW));
        assertThat(answers.next(wanted)).contains(HARD);
        assertThat(answers.to(HARD)).isEmpty();
        assertThat(answers.to(EASY)).contains(Forecast.DRAW);
    }

    @Test
    void aQuestionThatStaysUnknownIsGivenUp() {
        int asked = 0;
        while (answers.next(List.of(HARD)).isPresent() && asked++ < 100) {
            assertThat(answers.gaveUpOn(HARD)).isFalse();
            answers.record(HARD, Optional.empty());
        }
        assertThat(answers.gaveUpOn(HARD)).isTrue();
    }

    @Test
    void noColumnIsCalledBestWhileAnotherIsUnknown() {
        Options options = new Options(Replay.NEW, answers);
        for (Move move : Replay.NEW.board().legalMoves()) {
            assertThat(options.best()).isEmpty();
            answers.record(
                    new ColumnQuestion(Replay.NEW, move),
                    Optional.of(move.number() == 6 ? Forecast.winIn(19) : Forecast.DRAW));
        }
        assertThat(options.best()).contains(Move.drop(5));
    }
}
