/** The set-up panel and the playing screen. */
@NullMarked
package fourinarow.web.page.match;

import org.jspecify.annotations.NullMarked;
