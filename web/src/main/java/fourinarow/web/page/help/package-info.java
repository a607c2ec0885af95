/** The help screen. */
@NullMarked
package fourinarow.web.page.help;

import org.jspecify.annotations.NullMarked;
