/** The online games' sockets: requests in, rows committed, and only then the news out. */
@NullMarked
package fourinarow.app.online.socket;

import org.jspecify.annotations.NullMarked;
