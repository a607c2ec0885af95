/** Getting answers from the engine, and what is known of a move or a position so far. */
@NullMarked
package fourinarow.play.answers;

import org.jspecify.annotations.NullMarked;
