/** The online games: sockets in, rules checked, rows committed, and only then the news out. */
@NullMarked
package fourinarow.app.rooms;

import org.jspecify.annotations.NullMarked;
