package fourinarow.play.progress;

import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.play.course.Course;
import fourinarow.play.course.Lesson;
import fourinarow.play.history.Result;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.review.KeyMoment;
import fourinarow.play.review.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the lesson that a run of losses calls for. */
public final class Remedy {
    private final List<KeyMoment> moments = new ArrayList<>();

    /** The losses come newest first. */
    public Remedy(List<Result> losses, Answers answers) {
        losses.forEach(loss -> moments.add(new KeyMoment(Verdicts.of(loss, answers), loss.player())));
    }

    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>();
        moments.forEach(moment -> wanted.addAll(moment.questions()));
        return wanted;
    }

    /** Of those not yet done, the one that fits most key moments, or else the latest. Final once all that is {@link #wanted} is answered. */
    public Optional<Lesson> lesson(Course course, Solutions solutions) {
        List<Lesson> fitting = new ArrayList<>();
        for (KeyMoment moment : moments) {
            moment.move()
                    .flatMap(course::about)
                    .filter(lesson -> !lesson.isDone(solutions))
                    .ifPresent(fitting::add);
        }
        return Commonest.of(fitting);
    }
}
