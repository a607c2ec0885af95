/** The player's choices. */
@NullMarked
package fourinarow.play.settings;

import org.jspecify.annotations.NullMarked;
