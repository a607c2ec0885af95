/** What the coach says of a move, as values that the page may hold. */
@NullMarked
package fourinarow.engine.advice;

import org.jspecify.annotations.NullMarked;
