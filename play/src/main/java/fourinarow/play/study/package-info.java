/** A tree of moves with notes: its text form, and where it is saved. */
@NullMarked
package fourinarow.play.study;

import org.jspecify.annotations.NullMarked;
