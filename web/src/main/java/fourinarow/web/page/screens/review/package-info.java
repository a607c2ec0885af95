/** The review of a game. */
@NullMarked
package fourinarow.web.page.screens.review;

import org.jspecify.annotations.NullMarked;
