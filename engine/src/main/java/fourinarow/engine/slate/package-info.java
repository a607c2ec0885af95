/** A board of any game on which the opponents and the coach try moves out, and take them back. */
@NullMarked
package fourinarow.engine.slate;

import org.jspecify.annotations.NullMarked;
