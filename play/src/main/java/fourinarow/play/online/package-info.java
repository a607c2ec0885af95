/** Playing a friend by link, from the page's side: the saved seats, the visit to a room, and the line to the server. */
@NullMarked
package fourinarow.play.online;

import org.jspecify.annotations.NullMarked;
