/** Plays many online games at once against a server in a process of its own. */
@NullMarked
package fourinarow.app.dev.load;

import org.jspecify.annotations.NullMarked;
