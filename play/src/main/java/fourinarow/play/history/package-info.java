/** Finished games, and the statistics that follow from them. */
@NullMarked
package fourinarow.play.history;

import org.jspecify.annotations.NullMarked;
