/** Throw-away servers, databases and sockets, for the tests and for load runs. */
@NullMarked
package fourinarow.harness;

import org.jspecify.annotations.NullMarked;
