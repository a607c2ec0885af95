/** Puzzles: the collection, the player's own mistakes, an attempt at one, and the progress that is saved. */
@NullMarked
package fourinarow.play.puzzle;

import org.jspecify.annotations.NullMarked;
