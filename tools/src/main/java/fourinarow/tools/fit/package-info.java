/** Fits the solver's move order to what its own searches cost. */
@NullMarked
package fourinarow.tools.fit;

import org.jspecify.annotations.NullMarked;
