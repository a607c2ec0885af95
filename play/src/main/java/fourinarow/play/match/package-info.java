/** A game on this device, against the computer or between two players. */
@NullMarked
package fourinarow.play.match;

import org.jspecify.annotations.NullMarked;
