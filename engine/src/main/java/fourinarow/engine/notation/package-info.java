/** Reads and writes games and boards as people write them. Start at {@link fourinarow.engine.notation.Notation}. */
@NullMarked
package fourinarow.engine.notation;

import org.jspecify.annotations.NullMarked;
