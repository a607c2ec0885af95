/** Wording as data: keys with their arguments, and the catalogues that hold the sentences. */
@NullMarked
package fourinarow.play.messages;

import org.jspecify.annotations.NullMarked;
