/** Perfect play: exact scores and best columns, and the opening book that makes the first of them quick. */
@NullMarked
package fourinarow.engine.solver;

import org.jspecify.annotations.NullMarked;
