package fourinarow.play.answers;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Score;
import fourinarow.engine.worker.ColumnQuestion;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AnswersTest {
    private static final ColumnQuestion HARD = new ColumnQuestion(Game.NEW, Column.A);
    private static final ColumnQuestion EASY = new ColumnQuestion(Game.NEW, Column.B);

    private final Answers answers = new Answers();

    @Test
    void aHardQuestionHoldsUpNoOtherAndIsAskedAgainLater() {
        List<ColumnQuestion> wanted = List.of(HARD, EASY);
        assertThat(answers.next(wanted)).contains(HARD);
        answers.record(HARD, Optional.empty());
        assertThat(answers.next(wanted)).contains(EASY);
        answers.record(EASY, Optional.of(Score.DRAW));
        assertThat(answers.next(wanted)).contains(HARD);
        assertThat(answers.to(HARD)).isEmpty();
        assertThat(answers.to(EASY)).contains(Score.DRAW);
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
        Options options = new Options(Game.NEW, answers);
        for (ColumnQuestion question : options.questions()) {
            assertThat(options.best()).isEmpty();
            answers.record(question, Optional.of(new Score(question.column() == Column.F ? 3 : 0)));
        }
        assertThat(options.best()).contains(Column.F);
    }
}
