package fourinarow.play.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.study.OpenStudy;
import fourinarow.play.study.StudyWords;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The analysis board in one tab, with the study on it. Each change to that is saved at once. */
public final class Desk {
    private final OpenStudy open;
    private Analysis analysis;
    private Message problem;

    /** {@code problem} shows until the first gesture. */
    public Desk(Analysis analysis, OpenStudy open, Message problem) {
        this.analysis = analysis;
        this.open = open;
        this.problem = problem;
    }

    public Analysis analysis() {
        return analysis;
    }

    public Walk walk() {
        return analysis.walk();
    }

    /** Empty until the study is saved. */
    public Optional<String> id() {
        return open.id();
    }

    public Message problem() {
        return problem;
    }

    public void toggle(Analysis.Extra extra) {
        problem = Message.NONE;
        analysis = analysis.toggle(extra);
    }

    /** For a step that leaves the study as it is. */
    public void move(UnaryOperator<Walk> step) {
        problem = Message.NONE;
        analysis = analysis.move(step);
    }

    public void edit(UnaryOperator<Walk> change) {
        Analysis changed = analysis.move(change);
        OpenStudy.Saving saving = open.save(changed.walk().study());
        analysis = saving == OpenStudy.Saving.TOO_LARGE ? analysis : changed;
        problem = switch (saving) {
            case DONE -> Message.NONE;
            case AS_COPY -> say("studies.crossed");
            case TOO_LARGE -> StudyWords.tooLarge();
        };
    }

    /** Takes over what another tab has changed. */
    public void catchUp() {
        open.catchUp().ifPresent(study -> move(walk -> walk.with(study)));
    }
}
