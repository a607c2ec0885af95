/** What the screens that study a game share: the engine’s answers, and moves seen in their light. */
@NullMarked
package fourinarow.play.study;

import org.jspecify.annotations.NullMarked;
