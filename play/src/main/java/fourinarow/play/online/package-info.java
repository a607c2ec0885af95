/** Playing a friend by link: the protocol's messages, which the server shares, and the page's state. */
@NullMarked
package fourinarow.play.online;

import org.jspecify.annotations.NullMarked;
