/** Answers the page's questions, text in and text out: all that the worker runs. */
@NullMarked
package fourinarow.engine.oracle;

import org.jspecify.annotations.NullMarked;
