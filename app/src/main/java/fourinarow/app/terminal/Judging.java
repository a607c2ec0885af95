package fourinarow.app.terminal;

import fourinarow.engine.coach.Coach;
import fourinarow.engine.worker.ChancesQuestion;
import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.engine.worker.Question;
import fourinarow.engine.worker.SuspectQuestion;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Has the coach answer for the moves of a game at once, where the page would ask its worker one by one. */
public record Judging(Coach coach, Answers answers) {
    /** Judges each move, and hands it on. */
    public void judge(List<JudgedMove> moves, Consumer<JudgedMove> then) {
        // From the end: what each position leaves in the table makes the one before it cheaper.
        for (int i = moves.size() - 1; i >= 0; i--) {
            JudgedMove move = moves.get(i);
            settle(() -> List.of(move.howGood()));
            then.accept(move);
        }
    }

    /** Answers until nothing more is wanted: one answer may call for another. */
    public void settle(Supplier<List<? extends Question<? extends Optional<?>>>> wanted) {
        for (var next = answers.next(wanted.get()); next.isPresent(); next = answers.next(wanted.get())) {
            answer(next.get());
        }
    }

    private void answer(Question<?> question) {
        if (question instanceof JudgeQuestion judge) {
            answers.record(judge, coach.judge(judge.game()));
        } else if (question instanceof WhyQuestion why) {
            answers.record(why, coach.explain(why.game()));
        } else if (question instanceof SuspectQuestion suspect) {
            answers.record(suspect, coach.suspects(suspect.game()));
        } else if (question instanceof ChancesQuestion chances) {
            answers.record(chances, coach.weigh(chances.game()));
        } else {
            throw new IllegalArgumentException("not about a move: " + question.text());
        }
    }
}
