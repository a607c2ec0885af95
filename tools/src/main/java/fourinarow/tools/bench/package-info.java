/** Times the solver, and other solvers beside it. */
@NullMarked
package fourinarow.tools.bench;

import org.jspecify.annotations.NullMarked;
