/** The one board view. It knows no rules. */
@NullMarked
package fourinarow.web.page.board;

import org.jspecify.annotations.NullMarked;
