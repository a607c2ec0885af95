package fourinarow.play.review;

import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.history.Result;
import fourinarow.play.save.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The accuracy of finished games. Each is judged once, when it is first wanted, and then stored. */
public final class Accuracies {
    private final Store store;
    private final Answers answers;
    private final Map<String, Optional<Accuracy>> known = new HashMap<>();
    private final Map<String, Verdicts> judging = new HashMap<>();

    public Accuracies(Store store, Answers answers) {
        this.store = store;
        this.answers = answers;
    }

    /** Empty until the game has been judged. A game that two shared is nobody's, and has no choices. Nor has one that cannot be judged throughout. */
    public Optional<Accuracy> of(Result result) {
        if (result.player().isEmpty() || !result.rules().isClassic()) {
            return Optional.of(new Accuracy(0, 0));
        }
        return known.computeIfAbsent(result.id(), id -> store.read(Accuracy.FORMAT, id));
    }

    /** Stores the game's accuracy, if the answers so far are enough. */
    public void settle(Result result) {
        if (of(result).isEmpty()) {
            Optional<Accuracy> accuracy =
                    verdicts(result).accuracy(result.player().orElseThrow());
            accuracy.ifPresent(found -> store.write(Accuracy.FORMAT, result.id(), found));
            known.put(result.id(), accuracy);
        }
    }

    /** The questions about the first of these games that the engine can still tell something about. */
    public List<JudgeQuestion> wanted(List<Result> results) {
        for (Result result : results) {
            settle(result);
            List<JudgeQuestion> questions =
                    of(result).isPresent() ? List.of() : verdicts(result).questions(result.player());
            if (answers.next(questions).isPresent()) {
                return questions;
            }
        }
        return List.of();
    }

    private Verdicts verdicts(Result result) {
        return judging.computeIfAbsent(result.id(), id -> Verdicts.of(result, answers));
    }
}
