/** The analysis board and its paste box. */
@NullMarked
package fourinarow.web.page.screens.analysis;

import org.jspecify.annotations.NullMarked;
