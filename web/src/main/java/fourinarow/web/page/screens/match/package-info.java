/** The set-up panel and the playing screen. */
@NullMarked
package fourinarow.web.page.screens.match;

import org.jspecify.annotations.NullMarked;
