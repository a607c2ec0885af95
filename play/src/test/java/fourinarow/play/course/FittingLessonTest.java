package fourinarow.play.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FittingLessonTest {
    @ParameterizedTest
    @CsvSource({
        "4455661, four",
        "44443555667545534711, gaps",
        "4445443321522, blocking",
        "444444325633326, diagonals",
        "44444416233333161132, above",
        "4455, open-three",
        "44444457, open-three",
        "54443, on-top",
        "3, centre",
        "4442, ''",
        "444444353, ''",
        "4423254442234, rows"
    })
    void anErrorLeadsToALessonOnlyIfThatFitsIt(String moves, String slug) {
        JudgedMove move = new JudgedMove(Replay.of(moves), new Answers());
        TestEngine.settle(move.answers(), move::questions);
        assertThat(FittingLesson.slug(move).orElse("")).isEqualTo(slug);
    }
}
