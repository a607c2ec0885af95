/** The course, and the trainer of Red's repertoire. */
@NullMarked
package fourinarow.web.page.screens.learn;

import org.jspecify.annotations.NullMarked;
