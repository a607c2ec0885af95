/** The WebSockets: messages in and out, and the limits on them. */
@NullMarked
package fourinarow.app.online.socket;

import org.jspecify.annotations.NullMarked;
