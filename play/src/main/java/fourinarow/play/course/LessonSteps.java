package fourinarow.play.course;

import fourinarow.play.board.Step;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.PuzzleSteps;
import java.util.ArrayList;
import java.util.List;

/** A lesson's task as it stands: the lesson's own picture and words first, and then the coach's proof, if there is one. */
public final class LessonSteps {
    private LessonSteps() {}

    public static List<Step> of(Lesson lesson, Attempt attempt) {
        if (attempt.asked() || attempt.stage() == Attempt.Stage.TOO_DEEP) {
            return PuzzleSteps.of(lesson.series(), attempt);
        }
        List<Step> steps = new ArrayList<>();
        steps.add(new Step(LessonScene.of(lesson, attempt), LessonWords.of(lesson, attempt)));
        PuzzleSteps.proof(attempt).ifPresent(steps::addAll);
        return steps;
    }
}
