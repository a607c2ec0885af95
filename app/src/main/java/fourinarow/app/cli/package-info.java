/** The command line: one small class per command. */
@NullMarked
package fourinarow.app.cli;

import org.jspecify.annotations.NullMarked;
