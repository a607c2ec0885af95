package fourinarow.play.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.course.Course;
import fourinarow.play.course.Lesson;
import fourinarow.play.game.Players;
import fourinarow.play.history.SampleResults;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RemedyTest {
    private static final String UNBLOCKED = "12727252";
    private static final String OPEN_THREE = "14455326";

    private final Store store = new MemoryStorage().store();
    private final Course course = Course.read(contentOf(Course.class.getResource(Course.RESOURCE)));

    @Test
    void theLessonFitsMostOfTheLossesOrElseTheLatest() {
        assertThat(lessonAfter(UNBLOCKED, OPEN_THREE, OPEN_THREE)).contains("open-three");
        assertThat(lessonAfter(UNBLOCKED, OPEN_THREE)).contains("blocking");
    }

    @Test
    void oneThatIsDoneIsNotOffered() {
        course.find("blocking").orElseThrow().puzzles().forEach(task -> store.write(Solutions.SOLVED, task.id(), true));
        assertThat(lessonAfter(UNBLOCKED, UNBLOCKED)).isEmpty();
    }

    private Optional<String> lessonAfter(String... losses) {
        Answers answers = new Answers();
        Remedy remedy = new Remedy(
                Stream.of(losses)
                        .map(moves -> SampleResults.of(
                                new Players.Computer(Rung.FOX, Side.RED), moves, 1, moves, Outcome.YELLOW_WINS))
                        .toList(),
                answers);
        TestEngine.settle(answers, remedy::wanted);
        return remedy.lesson(course, new Solutions(store, new Recall(store, 0, () -> 0)))
                .map(Lesson::slug);
    }
}
