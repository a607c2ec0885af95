/** What can be read over plain HTTP. */
@NullMarked
package fourinarow.app.online.lookup;

import org.jspecify.annotations.NullMarked;
