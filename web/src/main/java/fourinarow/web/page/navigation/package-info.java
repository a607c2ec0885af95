/** Addresses, the life of a screen, and the way from one screen to the next. */
@NullMarked
package fourinarow.web.page.navigation;

import org.jspecify.annotations.NullMarked;
