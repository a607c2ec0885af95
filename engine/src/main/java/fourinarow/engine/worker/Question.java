package fourinarow.engine.worker;

import java.util.Optional;

/**
 * Something that the page wants to know from the engine. Questions are values, and both they and their answers travel
 * as one line of text.
 *
 * @param <A> the answer
 */
public interface Question<A> {
    /** The engine's table outlives a question, so asking again carries its search further. */
    int TRIES = 12;

    /** This question as the worker reads it. */
    String text();

    /** The answer in the worker's reply; empty if the reply is garbled or cannot be an answer to this question. */
    Optional<A> read(String reply);

    /** How often it is worth asking, while the answer is not known. */
    default int tries() {
        return TRIES;
    }
}
