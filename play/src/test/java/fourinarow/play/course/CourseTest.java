package fourinarow.play.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.messages.English;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every lesson is played through, and every claim and every first move is checked. */
class CourseTest {
    private static final Course COURSE = Course.read(resource(Course.RESOURCE));

    static String resource(String name) {
        try (InputStream file = Course.class.getResourceAsStream(name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static List<String> slugs() {
        return COURSE.lessons().stream().map(Lesson::slug).toList();
    }

    @ParameterizedTest
    @MethodSource("slugs")
    void aLessonIsTrueAcceptsJustTheRightMovesAndAnswersEachWrongOne(String slug) {
        Lesson lesson = COURSE.find(slug).orElseThrow();
        for (int i = 0; i < lesson.steps().size(); i++) {
            Puzzle step = lesson.steps().get(i);
            Claims claims = new Claims(step.game());
            assertThat(claims.hold(lesson.claims().get(i)))
                    .as("%s of %s", lesson.claims().get(i), step)
                    .isTrue();
            assertThat(claims.allows(step.theme())).as("the task of %s", step).isTrue();
            for (Column column : step.game().position().legalMoves()) {
                Attempt tried = settled(Attempt.at(step).drop(column));
                assertThat(!tried.canRetry())
                        .as("%s in %s", column, step)
                        .isEqualTo(claims.right(step.theme()).contains(column));
                assertThat(English.of(PuzzleWords.advice(lesson.series(), tried)))
                        .isNotEmpty();
            }
            assertThat(playedByHints(step).stage()).as("%s", step).isEqualTo(Attempt.Stage.SOLVED);
        }
    }

    @Test
    void thereAreSixteenLessonsOrMoreAndNoPositionTwice() {
        assertThat(COURSE.lessons())
                .hasSizeGreaterThanOrEqualTo(16)
                .flatMap(Lesson::steps)
                .map(Puzzle::id)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"4455661, four", "44443555667545534711, blocking", "4455, double", "54443, on-top", "3, centre"})
    void anErrorLeadsToItsLesson(String moves, String slug) {
        JudgedMove move = new JudgedMove(Game.of(moves), new Answers());
        TestEngine.settle(move.answers(), move::questions);
        assertThat(COURSE.about(move)).map(Lesson::slug).contains(slug);
    }

    @Test
    void theNextLessonIsInTheChapterOfThePlayersCommonestError() {
        Store store = new MemoryStorage().store();
        Solutions solutions = new Solutions(store, new Recall(store, 0, () -> 1));
        assertThat(COURSE.next(Optional.empty(), solutions)).map(Lesson::slug).contains("four");
        assertThat(COURSE.next(Optional.of(ErrorKind.PLAN), solutions))
                .map(Lesson::slug)
                .contains("waiting");
    }

    @Test
    void everyStepOfTheWalkBackwardsIsWon() {
        assertThat(Game.of(Endings.MODEL_GAME).position().outcome()).contains(Outcome.RED_WINS);
        assertThat(Endings.backwards().puzzles())
                .allMatch(start -> Claims.SOLVER.solve(start.game().position()).isWin());
    }

    private static Attempt playedByHints(Puzzle step) {
        Attempt attempt = Attempt.at(step);
        while (attempt.stage() == Attempt.Stage.CHOOSING) {
            attempt = settled(
                    attempt.drop(settled(attempt.ask()).hint().orElseThrow().column()));
            attempt = attempt.next().orElse(attempt);
        }
        return attempt;
    }

    private static Attempt settled(Attempt attempt) {
        TestEngine.settle(attempt.answers(), attempt::wanted);
        return attempt;
    }
}
