/** Where a request comes from: which page, and which address. */
@NullMarked
package fourinarow.app.online.origin;

import org.jspecify.annotations.NullMarked;
