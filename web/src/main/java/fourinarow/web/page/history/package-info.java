/** The finished games and their statistics. */
@NullMarked
package fourinarow.web.page.history;

import org.jspecify.annotations.NullMarked;
