/** The one board view. It knows no rules. */
@NullMarked
package fourinarow.web.page.widgets.board;

import org.jspecify.annotations.NullMarked;
