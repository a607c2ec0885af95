package fourinarow.engine.worker;

import java.util.Optional;

/**
 * Something that the page wants to know from the engine. Questions are values, and both they and their answers travel
 * as one line of text.
 *
 * @param <A> the answer
 */
public interface Question<A> {
    /** This question as the worker reads it. */
    String text();

    /** The answer in the worker's reply; empty if the reply is garbled or cannot be an answer to this question. */
    Optional<A> read(String reply);
}
