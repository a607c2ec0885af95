/** The solver's insides, on bare bitboards. Public for our own tools only: the module does not export it. */
@NullMarked
package fourinarow.engine.search;

import org.jspecify.annotations.NullMarked;
