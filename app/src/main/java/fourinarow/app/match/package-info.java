/** The referee of games and leagues between outside programs and the ladder's rungs. */
@NullMarked
package fourinarow.app.match;

import org.jspecify.annotations.NullMarked;
