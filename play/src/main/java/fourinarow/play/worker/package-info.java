/** Keeps the engine's worker answering. */
@NullMarked
package fourinarow.play.worker;

import org.jspecify.annotations.NullMarked;
