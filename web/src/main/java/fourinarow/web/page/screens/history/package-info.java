/** The finished games and their statistics. */
@NullMarked
package fourinarow.web.page.screens.history;

import org.jspecify.annotations.NullMarked;
