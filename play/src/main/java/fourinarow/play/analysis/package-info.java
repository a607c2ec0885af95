/** The analysis board, and the games that are pasted into it. */
@NullMarked
package fourinarow.play.analysis;

import org.jspecify.annotations.NullMarked;
