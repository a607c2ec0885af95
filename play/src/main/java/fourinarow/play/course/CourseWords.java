package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import fourinarow.play.messages.Message;
import java.util.List;

/** The trainer's card and its map. */
public final class CourseWords {
    private CourseWords() {}

    public static Message branch(Move parting) {
        return say("course.branch").with("column", parting);
    }

    /** Where Yellow's third disc goes in a branch, and how much of it is known. */
    public static Message branchStanding(Trainer trainer, Move parting, List<Syllabus.Entry> moves) {
        return say("trainer.branch-standing")
                .with(
                        "columns",
                        parting.column() == Repertoire.MIDDLE
                                ? List.of(parting)
                                : List.of(parting, parting.mirror(Rules.CLASSIC)))
                .with("known", trainer.known(moves))
                .with("all", moves.size());
    }

    /** What the next line is for: the day's moves, more new ones than a day brings, or only practice. */
    public static Message onward(Trainer trainer) {
        return say("trainer.onward")
                .with("aim", !trainer.due().isEmpty() ? "due" : trainer.hasUnseen() ? "more" : "practice");
    }

    public static Message headline(Trainer trainer, Drill drill) {
        String stage = drill.isOver()
                ? "over"
                : !drill.awaitsPlayer()
                        ? "right"
                        : drill.tried().isPresent() ? "missed" : trainer.shows(drill) ? "new" : "asked";
        return say("course.drill").with("stage", stage);
    }

    /** For a drill that has no move to explain. */
    public static Message advice(Trainer trainer, Drill drill) {
        if (drill.isOver()) {
            return say("course.line-ends")
                    .then(trainer.due().isEmpty() && trainer.hasUnseen() ? say("trainer.day-done") : Message.NONE);
        }
        return drill.awaitsPlayer() ? say("course.recall") : Message.NONE;
    }
}
