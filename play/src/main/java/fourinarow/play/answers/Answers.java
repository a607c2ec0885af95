package fourinarow.play.answers;

import fourinarow.engine.worker.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the engine has said so far. Answers are facts about positions, so they are only ever added, and one that comes
 * late does no harm.
 */
public final class Answers {

    private final Map<Question<?>, Optional<?>> replies = new HashMap<>();
    private final Map<Question<?>, Integer> tries = new HashMap<>();

    public <A extends Optional<?>> void record(Question<A> question, A reply) {
        replies.put(question, reply);
        tries.put(question, tries(question) + 1);
    }

    /** Empty until it is known. */
    @SuppressWarnings("unchecked") // A reply is recorded only with a question of its type.
    public <T> Optional<T> to(Question<Optional<T>> question) {
        return (Optional<T>) replies.getOrDefault(question, Optional.empty());
    }

    /** Whether the question has proved too hard for this device. */
    public boolean gaveUpOn(Question<?> question) {
        return !isKnown(question) && tries(question) >= question.tries();
    }

    /** The first of the open questions that has had the fewest tries, so that a hard one holds up no other. */
    public Optional<Question<? extends Optional<?>>> next(List<? extends Question<? extends Optional<?>>> wanted) {
        Question<? extends Optional<?>> next = null;
        for (Question<? extends Optional<?>> question : wanted) {
            if (!isKnown(question) && !gaveUpOn(question) && (next == null || tries(question) < tries(next))) {
                next = question;
            }
        }
        return Optional.ofNullable(next);
    }

    private boolean isKnown(Question<?> question) {
        return replies.getOrDefault(question, Optional.empty()).isPresent();
    }

    private int tries(Question<?> question) {
        return tries.getOrDefault(question, 0);
    }
}
