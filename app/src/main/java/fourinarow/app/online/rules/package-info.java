/** What may happen in a room, and how much the server takes on. No input or output. */
@NullMarked
package fourinarow.app.online.rules;

import org.jspecify.annotations.NullMarked;
