/** The computer player: one policy for the four levels. */
@NullMarked
package fourinarow.engine.opponent;

import org.jspecify.annotations.NullMarked;
