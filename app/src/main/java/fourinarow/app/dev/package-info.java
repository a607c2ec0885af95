/** Our own tools. Nothing here is promised to stay. */
@NullMarked
package fourinarow.app.dev;

import org.jspecify.annotations.NullMarked;
