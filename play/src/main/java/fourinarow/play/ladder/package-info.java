/** The player's way up the ladder: rating, stars and the next opponent, all worked out from the stored results. */
@NullMarked
package fourinarow.play.ladder;

import org.jspecify.annotations.NullMarked;
