/** The screens for playing a friend by link. */
@NullMarked
package fourinarow.web.page.screens.online;

import org.jspecify.annotations.NullMarked;
