/** What the coach says of a move, in every feature that explains one. */
@NullMarked
package fourinarow.play.coach;

import org.jspecify.annotations.NullMarked;
