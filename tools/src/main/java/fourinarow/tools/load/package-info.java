/** Plays many online games at once against a server in a process of its own. */
@NullMarked
package fourinarow.tools.load;

import org.jspecify.annotations.NullMarked;
