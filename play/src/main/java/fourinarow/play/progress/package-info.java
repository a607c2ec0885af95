/** What the finished games add up to. It joins reviews, puzzles and saved games. */
@NullMarked
package fourinarow.play.progress;

import org.jspecify.annotations.NullMarked;
