/** The page: one program, which {@link fourinarow.web.page.Main} puts together. */
@NullMarked
package fourinarow.web.page;

import org.jspecify.annotations.NullMarked;
