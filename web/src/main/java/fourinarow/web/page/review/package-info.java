/** The review of a game. */
@NullMarked
package fourinarow.web.page.review;

import org.jspecify.annotations.NullMarked;
