/** What every screen is built on: its root, its route, notices and the shared services. */
@NullMarked
package fourinarow.web.page.frame;

import org.jspecify.annotations.NullMarked;
