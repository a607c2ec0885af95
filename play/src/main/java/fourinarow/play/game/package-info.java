/** What every game has, wherever it is played: its start, its players and its ending. */
@NullMarked
package fourinarow.play.game;

import org.jspecify.annotations.NullMarked;
