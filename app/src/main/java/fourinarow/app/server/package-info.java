/** Serves the built site and the online rooms over HTTP. */
@NullMarked
package fourinarow.app.server;

import org.jspecify.annotations.NullMarked;
