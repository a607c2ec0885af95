/** Works out the opening book. */
@NullMarked
package fourinarow.tools.book;

import org.jspecify.annotations.NullMarked;
