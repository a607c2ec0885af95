/** The rules of every game, on any board and with Pop Out, as immutable values. Columns and rows count from 0. */
@NullMarked
package fourinarow.engine.rules;

import org.jspecify.annotations.NullMarked;
