/** What a command shows beside its answers while it works. */
@NullMarked
package fourinarow.app.terminal;

import org.jspecify.annotations.NullMarked;
