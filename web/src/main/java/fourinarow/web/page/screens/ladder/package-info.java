/** The ladder of opponents. */
@NullMarked
package fourinarow.web.page.screens.ladder;

import org.jspecify.annotations.NullMarked;
