/** The list of puzzles, and the screen for solving one. */
@NullMarked
package fourinarow.web.page.screens.puzzle;

import org.jspecify.annotations.NullMarked;
