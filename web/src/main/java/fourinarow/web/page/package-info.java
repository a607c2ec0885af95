/** The two entry points of the page: what the first screen needs, and the screens that load later. */
@NullMarked
package fourinarow.web.page;

import org.jspecify.annotations.NullMarked;
