/** Fits the solver's move order to what its own searches cost. */
@NullMarked
package fourinarow.app.dev.fit;

import org.jspecify.annotations.NullMarked;
