/** The help screen. */
@NullMarked
package fourinarow.web.page.screens.help;

import org.jspecify.annotations.NullMarked;
