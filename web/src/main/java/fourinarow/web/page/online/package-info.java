/** The screens for playing a friend by link. */
@NullMarked
package fourinarow.web.page.online;

import org.jspecify.annotations.NullMarked;
