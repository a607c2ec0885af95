/** Works out the opening book. */
@NullMarked
package fourinarow.app.dev.book;

import org.jspecify.annotations.NullMarked;
