package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** Has the engine judge a study's moves one after another, and keeps those that give up the result. */
public final class Audit {
    private final List<Replay> moves;
    private final Answers answers;
    private final List<JudgedMove> errors = new ArrayList<>();
    private int judged;
    private int unproved;

    public Audit(List<Replay> moves, Answers answers) {
        this.moves = moves;
        this.answers = answers;
    }

    /** Takes in the answers that have come, and names the next question. */
    public List<JudgeQuestion> wanted() {
        for (; judged < moves.size(); judged++) {
            JudgeQuestion question = new JudgeQuestion(moves.get(judged));
            if (answers.next(List.of(question)).isPresent()) {
                return List.of(question);
            }
            unproved += answers.gaveUpOn(question) ? 1 : 0;
            if (answers.to(question)
                    .filter(known -> !known.verdict().keepsResult())
                    .isPresent()) {
                errors.add(new JudgedMove(question.game(), answers));
            }
        }
        return List.of();
    }

    public List<JudgedMove> errors() {
        return errors;
    }

    /** How far it has come, or what it has found. */
    public Message standing() {
        return judged < moves.size()
                ? say("audit.checking").with("done", judged).with("all", moves.size())
                : say("audit.done")
                        .with("errors", errors.size())
                        .with("proved", unproved == 0)
                        .then(
                                unproved == 0
                                        ? Message.NONE
                                        : say("audit.unproved").with("moves", unproved));
    }
}
