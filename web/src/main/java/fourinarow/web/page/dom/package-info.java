/** Thin bindings to the browser. */
@NullMarked
package fourinarow.web.page.dom;

import org.jspecify.annotations.NullMarked;
