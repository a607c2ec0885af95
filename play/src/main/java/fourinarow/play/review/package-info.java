/** The review of a game: a verdict on each move, why it went wrong, and a second try. */
@NullMarked
package fourinarow.play.review;

import org.jspecify.annotations.NullMarked;
