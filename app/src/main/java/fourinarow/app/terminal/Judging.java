package fourinarow.app.terminal;

import fourinarow.engine.coach.Coach;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import java.util.List;
import java.util.function.Predicate;

/** Has the coach answer for the moves of a game at once, where the page would ask its worker one by one. */
public record Judging(Coach coach, Answers answers) {
    /** Judges each move, explains those that then need it, and runs {@code step} after each. */
    public void judge(List<JudgedMove> moves, Predicate<JudgedMove> needsReason, Runnable step) {
        // From the end: what each position leaves in the table makes the one before it cheaper.
        for (int i = moves.size() - 1; i >= 0; i--) {
            JudgedMove move = moves.get(i);
            answers.record(move.howGood(), coach.judge(move.game()));
            if (needsReason.test(move)) {
                answers.record(move.why(), coach.explain(move.game()));
            }
            step.run();
        }
    }
}
