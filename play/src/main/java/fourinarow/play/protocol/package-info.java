/** What the page and the server say to each other about a room. See docs/protocol.md. */
@NullMarked
package fourinarow.play.protocol;

import org.jspecify.annotations.NullMarked;
