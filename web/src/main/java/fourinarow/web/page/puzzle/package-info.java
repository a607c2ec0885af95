/** The list of puzzles, and the screen for solving one. */
@NullMarked
package fourinarow.web.page.puzzle;

import org.jspecify.annotations.NullMarked;
