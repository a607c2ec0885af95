/** What a board shows. */
@NullMarked
package fourinarow.play.board;

import org.jspecify.annotations.NullMarked;
