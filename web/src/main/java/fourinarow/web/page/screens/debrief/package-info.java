/** A tournament afterwards: its games, and what a group can learn from them. */
@NullMarked
package fourinarow.web.page.screens.debrief;

import org.jspecify.annotations.NullMarked;
