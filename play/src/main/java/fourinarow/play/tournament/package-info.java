/** A tournament as one browser takes part in it. Its games are the rooms of {@code online}. */
@NullMarked
package fourinarow.play.tournament;

import org.jspecify.annotations.NullMarked;
