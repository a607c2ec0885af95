/** The exact searches whose rules are chosen at run time. */
@NullMarked
package fourinarow.engine.sized;

import org.jspecify.annotations.NullMarked;
