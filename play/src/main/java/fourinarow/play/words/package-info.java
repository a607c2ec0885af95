/** Every sentence that is made up while the game runs. Fixed wording is in the page's templates. */
@NullMarked
package fourinarow.play.words;

import org.jspecify.annotations.NullMarked;
