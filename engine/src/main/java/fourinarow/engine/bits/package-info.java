/** Sets of cells as bitboards: the arithmetic under the rules and every search. */
@NullMarked
package fourinarow.engine.bits;

import org.jspecify.annotations.NullMarked;
