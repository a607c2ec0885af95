package fourinarow.play.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.ClassicSolver;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Diagram;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.messages.English;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every lesson is played through, and every claim and every first move is checked. */
class CourseTest {
    private static final Course COURSE = Course.read(resource(Course.RESOURCE));

    /** What the answers that all lessons share say of the board. */
    private static final Map<String, Predicate<Board>> ANSWERS = Map.of(
            "’s threat open", board -> !Tactics.wins(board).isEmpty(),
            "opens the cell above it, where", board -> !Tactics.wins(board).isEmpty(),
            "Now make four", board -> !Tactics.wins(board).isEmpty(),
            "forces nothing", board -> Tactics.blocks(board).isEmpty(),
            "just blocks it", board -> Tactics.blocks(board).size() == 1 && !Claims.hasTwoThreats(board, "two"),
            "under your own threat, so",
                    board -> !Tactics.blocks(board).isEmpty() && !Claims.hasTwoThreats(board, "two"),
            "Your two threats are stacked", board -> Claims.hasTwoThreats(board, "stacked"),
            "You have two threats at once", board -> Tactics.blocks(board).size() > 1,
            "can hold a draw", board -> ClassicSolver.solve(board).sign() == 0,
            "can force a win.", board -> ClassicSolver.solve(board).isWin());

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
    void aDemonstrationIsTrueAndShowsWhatItNames(String slug) {
        Lesson lesson = COURSE.find(slug).orElseThrow();
        assertThat(lesson.slides()).hasSizeBetween(3, 5);
        for (int i = 0; i < lesson.slides().size(); i++) {
            Slide slide = lesson.slides().get(i);
            Step step = lesson.demonstration().get(i);
            Drawings drawn = new Drawings(step.scene(), step.scene().game());
            assertThat(claimsOf(slide)).as("%s", slide).allMatch(new Events(step.scene())::holds);
            assertThat(drawn.faults()).as("%s", slide).isEmpty();
            assertThat(drawn.unseen(English.of(step.headline().then(step.text()))))
                    .as("%s", slide)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("slugs")
    void aTaskIsTrueAndOnlyTheFirstIsMarkedBeforeTheMove(String slug) {
        Lesson lesson = COURSE.find(slug).orElseThrow();
        for (Lesson.Task task : lesson.tasks()) {
            Puzzle puzzle = task.puzzle();
            Claims claims = new Claims(puzzle.game());
            Drawings drawn = new Drawings(task.slide().scene(), puzzle.game());
            Message words = lesson.question(puzzle).then(lesson.praise(puzzle)).then(lesson.lookFor(puzzle));
            assertThat(claimsOf(task.slide())).as("%s", task).allMatch(claims::holds);
            assertThat(claims.allows(puzzle.theme())).as("%s", task).isTrue();
            assertThat(drawn.faults()).as("%s", task).isEmpty();
            assertThat(drawn.unseen(English.of(words))).as("%s", task).isEmpty();
            assertThat(firstStep(lesson, Attempt.at(puzzle)).scene().equals(Scene.of(puzzle.game())))
                    .as("%s", task)
                    .isEqualTo(lesson.number(puzzle) > 1);
        }
    }

    @ParameterizedTest
    @MethodSource("slugs")
    void justTheRightFirstMovesAreAcceptedAndEachOtherIsToldWhatToLookFor(String slug) {
        Lesson lesson = COURSE.find(slug).orElseThrow();
        for (Puzzle puzzle : lesson.puzzles()) {
            List<Move> right = new Claims(puzzle.game()).right(puzzle.theme());
            for (Move column : puzzle.game().board().legalMoves()) {
                Attempt tried = settled(Attempt.at(puzzle).drop(column));
                String answer = checked(lesson, tried);
                assertThat(!tried.canRetry()).as("%s in %s", column, puzzle).isEqualTo(right.contains(column));
                if (tried.canRetry()) {
                    assertThat(answer)
                            .containsIgnoringCase("column " + column.number())
                            .endsWith(English.of(lesson.lookFor(puzzle)));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("slugs")
    void hintsLeadToTheLessonsPraiseAndEveryMoveBesideTheWayGetsATrueAnswer(String slug) {
        Lesson lesson = COURSE.find(slug).orElseThrow();
        for (Puzzle puzzle : lesson.puzzles()) {
            Attempt attempt = Attempt.at(puzzle);
            while (attempt.stage() == Attempt.Stage.CHOOSING) {
                checked(lesson, attempt);
                for (Move column : attempt.game().board().legalMoves()) {
                    checked(lesson, settled(attempt.drop(column)));
                }
                attempt = settled(
                        attempt.drop(settled(attempt.ask()).hint().orElseThrow().move()));
                attempt = attempt.next().orElse(attempt);
            }
            assertThat(checked(lesson, attempt)).startsWith(English.of(lesson.praise(puzzle)));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4455 c1:red-threat", "445566 c1:yellow-threat", "445566 c1:best", "4455 c1:wrong", "start d1:look:6",
                "4455 c2-f2:red", "4455 a2-g2:red", "4455 d1-d2", "4455 a1:yellow-step:1", "44337575 b1:red-step:1"
            })
    void anUntrueDrawingIsFound(String diagram) {
        Scene scene = Diagram.read(diagram);
        assertThat(new Drawings(scene, scene.game()).faults()).hasSize(1);
    }

    @Test
    void thereAreSixteenLessonsOrMoreAndNoPositionTwice() {
        assertThat(COURSE.lessons())
                .hasSizeGreaterThanOrEqualTo(16)
                .flatMap(Lesson::puzzles)
                .map(Puzzle::id)
                .doesNotHaveDuplicates();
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
        assertThat(Replay.of(Endings.MODEL_GAME).board().outcome()).contains(Outcome.RED_WINS);
        assertThat(Endings.backwards().puzzles())
                .allMatch(start -> ClassicSolver.solve(start.game().board()).isWin());
    }

    private static List<String> claimsOf(Slide slide) {
        return List.of(slide.claims().split("\\+", -1));
    }

    private static Step firstStep(Lesson lesson, Attempt attempt) {
        return LessonSteps.of(lesson, attempt).get(0);
    }

    /** Returns the lesson's words, once they and its picture are found true. */
    private static String checked(Lesson lesson, Attempt attempt) {
        Step step = firstStep(lesson, attempt);
        String text = English.of(step.text());
        Board position = attempt.game().board();
        assertThat(new Drawings(step.scene(), attempt.puzzle().game()).faults())
                .as("%s", attempt.game())
                .isEmpty();
        ANSWERS.forEach((words, truth) -> assertThat(!text.contains(words) || truth.test(position))
                .as("%s: %s", attempt.game(), text)
                .isTrue());
        return text;
    }

    private static Attempt settled(Attempt attempt) {
        TestEngine.settle(attempt.answers(), attempt::wanted);
        return attempt;
    }
}
