/** The questions that the page asks of the engine, how they travel, and the class that answers them. */
@NullMarked
package fourinarow.engine.worker;

import org.jspecify.annotations.NullMarked;
