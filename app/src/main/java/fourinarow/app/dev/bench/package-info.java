/** Times the solver, and other solvers beside it. */
@NullMarked
package fourinarow.app.dev.bench;

import org.jspecify.annotations.NullMarked;
