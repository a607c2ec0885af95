/** Our own tools. Nothing here is promised to stay. */
@NullMarked
package fourinarow.tools;

import org.jspecify.annotations.NullMarked;
