/** The parts that several screens share. */
@NullMarked
package fourinarow.web.page.widgets;

import org.jspecify.annotations.NullMarked;
