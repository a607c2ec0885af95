/** The parts that exist once in a tab: the worker, the storage, the sound, the menu and the router. */
@NullMarked
package fourinarow.web.page.shell;

import org.jspecify.annotations.NullMarked;
