/** The road from the first disc to a win against perfect play: lessons, and Red's repertoire. */
@NullMarked
package fourinarow.play.course;

import org.jspecify.annotations.NullMarked;
