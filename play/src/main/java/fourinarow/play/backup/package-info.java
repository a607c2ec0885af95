/** Every save in one file, and back. */
@NullMarked
package fourinarow.play.backup;

import org.jspecify.annotations.NullMarked;
