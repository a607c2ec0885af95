package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Column;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.coach.LineWords;
import fourinarow.play.messages.Message;
import java.util.Optional;

/** The trainer's card. */
public final class CourseWords {
    private CourseWords() {}

    public static Message branch(Column parting) {
        return say("course.branch").with("column", parting);
    }

    public static Message headline(Trainer trainer, Drill drill) {
        String stage = drill.isOver()
                ? "over"
                : !drill.awaitsPlayer()
                        ? "right"
                        : drill.tried().isPresent() ? "missed" : trainer.shows(drill) ? "new" : "asked";
        return say("course.drill").with("stage", stage);
    }

    /** {@code tried} is the move that was refused, if any. */
    public static Message advice(Trainer trainer, Drill drill, Optional<JudgedMove> tried) {
        if (!trainer.shows(drill)) {
            return drill.awaitsPlayer() ? say("course.recall") : Message.NONE;
        }
        Message verdict = tried.flatMap(move -> move.judgement()
                        .map(known -> say("course.tried")
                                .with("column", move.column())
                                .with("wins", known.played().isWin())))
                .orElse(Message.NONE);
        return verdict.then(say("course.remember").with("column", drill.wanted()))
                .then(LineWords.point(drill.advance().game()));
    }
}
