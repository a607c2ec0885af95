/** The rules, as immutable values. */
@NullMarked
package fourinarow.engine.game;

import org.jspecify.annotations.NullMarked;
