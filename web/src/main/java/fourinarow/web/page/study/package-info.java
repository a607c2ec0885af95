/** The parts that the analysis board, the review and the history share. */
@NullMarked
package fourinarow.web.page.study;

import org.jspecify.annotations.NullMarked;
