/** All that crosses between the page and the engine's worker. */
@NullMarked
package fourinarow.engine.ask;

import org.jspecify.annotations.NullMarked;
