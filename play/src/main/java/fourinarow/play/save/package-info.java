/** Versioned records in the browser's storage. docs/saves.md has the format. */
@NullMarked
package fourinarow.play.save;

import org.jspecify.annotations.NullMarked;
