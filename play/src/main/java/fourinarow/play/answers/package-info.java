/** What the engine has said so far, and the supervision of its worker. */
@NullMarked
package fourinarow.play.answers;

import org.jspecify.annotations.NullMarked;
